// From the stands to the wheel, with one token and so one purse.

import { html, nothing } from "../../lit.js";
import { useToken } from "../../room/seats.js";
import { icon } from "../../ui/art.js";
import { areYouSure } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { ownStands } from "../own.js";

/** @import { Context } from "../../room/board.js" */
/** @import { Purse } from "./purse.js" */

/** `known` is the account's seat as last seen. One that this page has given up stays in the account a moment longer. */
const newErrand = () => ({ asking: false, known: /** @type {string | null} */ (null) });

/** A seat can come at any time to someone who waits in line. @param {Context} ctx @param {Purse} purse */
export function takeUpSeat(ctx, { account: { seat } }) {
  const [errand, { token }] = [ctx.keep(newErrand), ownStands(ctx)];
  const isNews = seat !== errand.known;
  errand.known = seat;
  if (isNews && seat && token && !ctx.mine.length && !errand.asking) useToken(token);
}

/** @param {Context} ctx @param {boolean} on */
async function ask(ctx, on) {
  const [errand, stands] = [ctx.keep(newErrand), ownStands(ctx)];
  if (errand.asking) return;
  errand.asking = true;
  ctx.redraw();
  try {
    const { seat } = await stands.drive(on);
    if (seat && stands.token) await useToken(stands.token);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
  errand.asking = false;
  ctx.redraw();
}

/** @param {Context} ctx */
const isQueueing = ({ view, me }) => view.queue.some(({ id }) => id === me);

/** The button comes up where the chips were, so a late bet may land on it. @param {Context} ctx @param {() => unknown} leave */
async function askFirst(ctx, leave) {
  const { me } = ctx;
  const sure = await areYouSure(
    () => t("fan-stop-queueing-sure"),
    () => t("fan-stop-queueing-means"),
    () => t("fan-stop-queueing"),
    // Once they have moved up, the same yes would give up more.
    () => ctx.me === me && (!me || isQueueing(ctx)) && !ctx.view.betting?.open,
  );
  if (sure) leave();
}

/** @param {Context} ctx @param {Purse} purse */
export function driveButton(ctx, { account: { in_line: inLine } }) {
  const busy = ctx.keep(newErrand).asking;
  const stop = (/** @type {() => unknown} */ act) =>
    html`<button class="button bare" aria-disabled=${busy} @click=${() => askFirst(ctx, act)}>${t("fan-stop-queueing")}</button>`;
  if (ctx.me) {
    const { seats, club, racing, phase } = ctx.view;
    if (seats.some(({ id }) => id === ctx.me) && !racing && phase !== "lobby")
      return html`<p class="muted">${t("strip-next-race")}</p>`;
    const queues = isQueueing(ctx) && !ctx.isHost;
    // To leave a club's room is to leave the club.
    return queues ? stop(() => (club ? ctx.send("sit_out", { on: true }) : ctx.send("leave", {}))) : nothing;
  }
  if (inLine) {
    const place = ctx.view.queue.length + inLine;
    return html`<p class="muted">${sentence(t("strip-queued", { place }))}</p>${stop(() => ask(ctx, false))}`;
  }
  return html`<button class="button solid" aria-disabled=${busy} @click=${() => ask(ctx, true)}>
    ${icon("flag")} ${t("fan-drive")}
  </button>`;
}
