// The coach's review of a finished race: the dialog, and the wait for the server.

import { html, live, nothing } from "../../../lit.js";
import { RoomContext } from "../../../room/context.js";
import { api } from "../../../ui/api.js";
import { icon } from "../../../ui/art.js";
import { openDialog, redrawDialogs } from "../../../ui/dialog.js";
import { announce } from "../../../ui/notices.js";
import { code } from "../../../ui/page.js";
import { sentence } from "../../../ui/text.js";
import { t } from "../../../ui/words.js";
import { chances } from "./chances.js";
import { scene } from "./scene.js";
import { momentsOf, told } from "./telling.js";

/** @import { Ctx, View } from "../../types.js" */
/** @import { Review } from "./telling.js" */

export const styles = ["loop-race/coach.css"];
export const words = ["coach"];

const ASK_AGAIN_MS = 1500;

/**
 * @typedef {object} Lesson
 * @property {Ctx} ctx the room as it was at the result, which the next race does not change
 * @property {Review | null} review
 * @property {number} progress
 * @property {Error | null} trouble
 * @property {string} seat whose mistakes are shown
 * @property {number} moment
 * @property {boolean} closed
 */

/** @param {Lesson} lesson */
async function fetchReview(lesson) {
  lesson.trouble = null;
  // Between races, the view's `race` is already the next.
  const race = lesson.ctx.view.race - 1;
  try {
    while (!lesson.closed && !lesson.review) {
      redrawDialogs();
      const answer = await api(`/rooms/${code}/races/${race}/review`);
      if ("moves" in answer) lesson.review = /** @type {Review} */ (answer);
      else {
        lesson.progress = /** @type {import("../../../contract.js").Working} */ (answer).progress;
        await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
      }
    }
  } catch (error) {
    lesson.trouble = /** @type {Error} */ (error);
  }
  if (!lesson.closed) turnTo(lesson, 0);
}

/** @param {Lesson} lesson @param {number} moment */
function turnTo(lesson, moment) {
  lesson.moment = moment;
  redrawDialogs();
  if (!lesson.review) return;
  const { title, lines } = told(lesson.ctx, lesson.review, lesson.seat, moment);
  for (const text of [title, ...lines]) announce(text);
}

/** @param {Lesson} lesson */
function waiting(lesson) {
  if (lesson.trouble) {
    return html`<p class="problem" role="alert">${sentence(lesson.trouble.message)}</p>
      <button class="button" @click=${() => fetchReview(lesson)}>${icon("replay")}${t("co-again")}</button>`;
  }
  return html`<label class="coach-waiting">${t("co-working")}<progress value=${lesson.progress}></progress></label>`;
}

/** @param {Lesson} lesson @param {Review} review */
function driverPicker(lesson, review) {
  const seats = review.sides.flat();
  const pick = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    lesson.seat = seats[target.selectedIndex];
    // Whoever picks a driver has seen the deciding move.
    turnTo(lesson, Math.min(1, momentsOf(lesson.ctx, review, lesson.seat).length - 1));
  };
  const option = (/** @type {string} */ seat) => {
    const count = momentsOf(lesson.ctx, review, seat).length - 1;
    return html`<option .selected=${live(seat === lesson.seat)}>${t("co-driver", { name: lesson.ctx.name(seat), count })}</option>`;
  };
  return html`<select class="field" aria-label=${t("co-whose")} @change=${pick}>${seats.map(option)}</select>`;
}

/** @param {Lesson} lesson @param {Review} review */
function reviewed(lesson, review) {
  const { ctx, seat, moment } = lesson;
  const moments = momentsOf(ctx, review, seat);
  const { title, lines } = told(ctx, review, seat, moment);
  // At an end the button stays focusable, so that the keyboard keeps its place.
  const step = (/** @type {"back" | "next"} */ way, /** @type {number} */ to) =>
    html`<button class="button square ${way === "next" && moments[to] ? "solid" : ""}" data-taps="quick" aria-label=${t(`co-${way}`)}
      aria-disabled=${!moments[to]} @click=${() => moments[to] && turnTo(lesson, to)}>${icon(way)}</button>`;
  return html`<div class="coach">
    <div class="coach-moment">
      ${driverPicker(lesson, review)}
      <div class="coach-steps">${step("back", moment - 1)}<h3>${sentence(title)}</h3>${step("next", moment + 1)}</div>
      ${scene(ctx, moments[moment])}
      <div class="coach-says">
        ${lines.map((line) => html`<p>${sentence(line)}</p>`)}
        ${moments.length > 1 ? nothing : html`<p class="muted">${sentence(t("co-clean", { name: ctx.name(seat) }))}</p>`}
      </div>
    </div>
    ${chances(ctx, review, moments[moment], seat)}
  </div>`;
}

/** @param {Ctx} from @param {View} view at the result */
export function openReview(from, view) {
  const past = Object.assign(new RoomContext("replay", from.element, () => {}), { mine: from.mine });
  past.show(view);
  const drivers = view.table.standings.flatMap(({ seats }) => seats);
  const own = [from.me, ...from.mine].find((seat) => seat && drivers.includes(seat));
  /** @type {Lesson} */
  const lesson = {
    ctx: /** @type {Ctx} */ (/** @type {unknown} */ (past)),
    review: null,
    progress: 0,
    trouble: null,
    seat: own ?? drivers[0],
    moment: 0,
    closed: false,
  };
  const onClose = () => {
    lesson.closed = true;
  };
  let drawn = false;
  const body = () => {
    drawn = true;
    return lesson.review ? reviewed(lesson, lesson.review) : waiting(lesson);
  };
  openDialog(() => t("co-title", { race: view.table.race }), body, { wide: true, lasting: true, onClose });
  // A second tap while the module loads opens no second dialog.
  if (drawn) fetchReview(lesson);
}
