// Taking a seat: on arrival, from the stands, or for another player on this device.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { code, spellCode, staticUrl } from "../../ui/page.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { clubTools } from "../club.js";
import { everyone } from "../everyone.js";
import { titleOf } from "../games.js";
import { driver, keepDriver, keepKeys, keysOf } from "../keys.js";
import { lazy, onDemand } from "../lazy.js";
import { awaitGuestTools, guestTools } from "../night.js";
import { isNamesake } from "../numbered.js";
import { askForSeat } from "../seats.js";
import { avatar, drivers, isAway } from "../widgets/seat.js";

/** @import { Context, Seat, View } from "../board.js" */

const formerSeats = lazy(() => import("../seat/former.js"));
const door = lazy(() => import("../../night/host/knock.js"));

let asking = false;
/** @type {Error | null} */
let problem = null;

/** How many of the seats that race are taken. @param {View} view */
export const seatsTaken = (view) => drivers(view).length;

/** @param {View} view */
export const isFull = (view) => seatsTaken(view) >= view.options.max_players;

/** @param {View} view */
const hasQueue = ({ options }) => options.queue || options.rotate;

/** @param {View} view */
export const takesNewcomers = (view) =>
  !view.locked && (hasQueue(view) || !isFull(view) || view.club !== null);

/** What a newcomer should know first. @param {Context} ctx */
function outlook(ctx) {
  const { view } = ctx;
  if (view.locked) return t("join-locked");
  if (isFull(view) && view.club) return clubTools(ctx)?.gridIsFull();
  if (isFull(view)) return t(hasQueue(view) ? "join-full-queue" : "join-full");
  return view.racing ? t("join-racing") : "";
}

/** @param {Context} ctx */
export const awaySeats = (ctx) =>
  (ctx.view.club || ctx.view.options.rotate ? everyone(ctx.view) : ctx.view.seats).filter((seat) =>
    isAway(ctx, seat),
  );

/** @param {Context} ctx @param {Seat[]} seats @param {() => void} [joinAsNew] @param {() => void} [done] */
async function offerSeatsBack(ctx, seats, joinAsNew, done) {
  const ids = seats.map(({ id }) => id);
  (await onDemand(() => import("../seat/claim.js")))?.openClaim(ctx, ids, { joinAsNew, done });
}

/** The way into the stands, where that is what a newcomer's name is for. @param {Context} ctx */
function intoStands(ctx, tools = guestTools(ctx)) {
  return !ctx.mine.length && tools?.joinsStands(ctx, takesNewcomers(ctx.view)) ? tools : null;
}

/** @param {Context} ctx @param {HTMLInputElement} field @param {boolean} owner @param {() => void} [done] */
async function takeSeat(ctx, field, owner, done) {
  const name = field.value;
  [asking, problem] = [true, null];
  ctx.redraw();
  try {
    const stands = intoStands(ctx, await awaitGuestTools(ctx));
    await (stands?.join(ctx, name) ?? askForSeat("seats", owner ? { ...driver(), name } : { name }));
    if (owner) keepDriver({ name: name.trim() });
    done?.();
  } catch (error) {
    problem = /** @type {Error} */ (error);
    field.focus();
  }
  asking = false;
  ctx.redraw();
}

/** @param {Context} ctx @param {boolean} owner whether this is the device's own driver @param {() => void} [done] */
function joinForm(ctx, owner, done) {
  if (owner && keysOf(code).asking?.atDoor) {
    problem = null;
    return door(ctx)?.awaitSeat(ctx, done);
  }
  const outside = owner && guestTools(ctx)?.outside(ctx);
  if (outside) return outside;
  const stands = intoStands(ctx);
  const submit = (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    if (asking) return;
    const field = event.target.driver;
    const join = () => takeSeat(ctx, field, owner, done);
    // After a lost answer, the away seat of that name is the one that this device has just been given.
    const namesakes =
      owner && !keysOf(code).asking ? awaySeats(ctx).filter(({ name }) => isNamesake(field.value, name)) : [];
    return namesakes.length ? offerSeatsBack(ctx, namesakes, join, done) : join();
  };
  const note = stands ? stands.invitation() : outlook(ctx);
  const caution = note ? html`<p class="caution">${icon("flag")}${sentence(note)}</p>` : nothing;
  // Hidden and not removed, so that a half-typed name is still there when a seat comes free.
  return html`${caution}<form class="stack" ?hidden=${!stands && !takesNewcomers(ctx.view)} @submit=${submit}>
    <label class="label">${t(owner ? "join-your-name" : "join-their-name")}
      <input class="field" name="driver" dir="auto" autocomplete=${owner ? "nickname" : "off"} enterkeyhint="go"
        ?autofocus=${!(owner && ctx.view.club)} value=${owner ? (driver().name ?? "") : ""}>
    </label>
    <p class="problem" role="alert">${problem ? sentence(problem.message) : nothing}</p>
    <button class="main-button" aria-disabled=${asking}>${t(owner ? "join" : "join-add")}${icon("go")}</button>
  </form>`;
}

/** The only way in where the room is full or locked. @param {Context} ctx @param {() => void} [done] */
const lostSeatButton = (ctx, done) =>
  awaySeats(ctx).length
    ? html`<button class="button bare" @click=${() => offerSeatsBack(ctx, awaySeats(ctx), undefined, done)}>${t("join-have-seat")}</button>`
    : nothing;

/** @param {Context} ctx */
const past = (ctx) => (keysOf(code).former?.length ? formerSeats(ctx) : undefined);

/** @param {Context} ctx */
export function openJoin(ctx) {
  const owner = !ctx.mine.length;
  const onClose = () => {
    problem = null;
  };
  const body = (/** @type {() => void} */ close) =>
    html`${past(ctx)?.waysBack(ctx, close)}${joinForm(ctx, owner, close)}${owner ? lostSeatButton(ctx, close) : nothing}`;
  openDialog(() => t(owner ? "take-seat" : "add-player"), body, { onClose, lasting: true });
}

/** @param {Context} ctx */
export function joinScreen(ctx) {
  const { view } = ctx;
  const watch = () => {
    problem = null;
    keepKeys(code, { watching: true });
    ctx.redraw();
  };
  const watchButton = html`<button class="button" @click=${watch}>${icon("eye")} ${t("join-watch")}</button>`;
  const club = clubTools(ctx);
  // Its words come with its tools.
  if (club === null) return nothing;
  const invitation =
    club?.invitation(ctx, joinForm(ctx, true), watchButton, offerSeatsBack) ??
    html`
    <h2>${sentence(view.host ? t("join-invites", { host: ctx.name(view.host) }) : titleOf(view.game))}</h2>
    <p class="muted">${sentence(t("game-blurb", { game: view.game }))}</p>
    <p class="join-grid">
      <span>${drivers(view).map((seat) => avatar(ctx, seat.id))}</span>
      ${sentence(t("join-drivers", { count: seatsTaken(view), code: spellCode(code) }))}
    </p>
    ${joinForm(ctx, true)}${watchButton}${lostSeatButton(ctx)}`;
  const former = past(ctx);
  return html`<section class="panel join">
    <img class="join-art" src=${staticUrl(`art/poster-${view.game}.svg`)} alt="">
    <div class="stack">
      ${former === null ? nothing : (former?.insteadOfInvitation(ctx, watchButton, takesNewcomers(view)) ?? invitation)}
    </div>
  </section>`;
}
