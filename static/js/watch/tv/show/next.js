// Between races: who drives next, and who is in the queue.

import { html, nothing } from "../../../lit.js";
import { avatar, drivers } from "../../../room/widgets/seat.js";
import { sentence } from "../../../ui/text.js";
import { figure, t } from "../../../ui/words.js";
import { heading, name } from "./parts.js";

/** @import { Context, Seat } from "../../../room/board.js" */
/** @import { ToteMessage as Tote } from "../../../contract.js" */

const QUEUE_NAMED = 3;
const FEW_DRIVERS = 6;

/** @param {Context} ctx @param {Tote | null} tote */
export function queueLine({ view: { queue } }, tote) {
  if (!queue.length) return nothing;
  const more = queue.length + (tote?.in_line ?? 0) - QUEUE_NAMED;
  const row = (/** @type {Seat} */ seat, /** @type {number} */ index) =>
    html`<li><b class="display" translate="no">${figure(index + 1)}</b>${name(seat.name)}</li>`;
  return html`<section class="show-queue">
    <h3>${t("tv-queue")}</h3>
    <ol aria-label=${t("tv-queue")}>${queue.slice(0, QUEUE_NAMED).map(row)}</ol>
    ${more > 0 ? html`<p class="muted">${sentence(t("tv-more", { count: more }))}</p>` : nothing}
  </section>`;
}

/** @param {Context} ctx */
export function nextCue({ view }) {
  const names = drivers(view).map((seat) => seat.name);
  return (
    view.options.rotate && names.length > 0 && t("told-next-drivers", { drivers: names, count: names.length })
  );
}

/** @param {Context} ctx @param {Tote | null} tote */
export function nextDrivers(ctx, tote) {
  const seated = drivers(ctx.view);
  const slot = (/** @type {Seat} */ seat, /** @type {number} */ index) =>
    html`<li class="colour-${seat.colour}" .style=${`--nth:${index}`}>${avatar(ctx, seat.id)}${name(seat.name)}</li>`;
  return html`${heading(t("show-next"))}
    <ul class="show-line-up ${seated.length > FEW_DRIVERS ? "full" : ""}" aria-label=${t("show-next")}>${seated.map(slot)}</ul>
    ${queueLine(ctx, tote)}`;
}
