// Beside the board: the queue for a seat, what the spectators think, and past winners.

import { html, nothing } from "../../lit.js";
import { sentence, verbatim } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { pastEvenings } from "../evenings.js";
import { bestTipsters, contenderArt, leaderboard, tips } from "../tips.js";

/** @import { Context } from "../../room/board.js" */

const ROWS = 3;

/** @param {string} title @param {unknown} rows */
const panel = (title, rows) => html`<section class="panel tv-list"><h2>${title}</h2>${rows}</section>`;

/** Latecomers who race next, then those who wait for a seat. @param {Context} ctx */
function queue({ view }) {
  const waiting = [
    ...view.seats.filter((seat) => seat.waiting && view.racing && seat.id !== view.host),
    ...view.queue,
  ];
  if (!waiting.length) return nothing;
  const row = (/** @type {{name: string}} */ { name }, /** @type {number} */ index) =>
    html`<li><b class="rank">${index + 1}</b><span class="seat-name">${verbatim(name)}</span></li>`;
  const more = waiting.length - ROWS;
  return panel(
    t("tv-next-up"),
    html`<ol class="ranking" aria-label=${t("tv-queue")}>${waiting.slice(0, ROWS).map(row)}</ol>
      ${more > 0 ? html`<p class="muted">${sentence(t("tv-more", { count: more }))}</p>` : nothing}`,
  );
}

/** Named by the board, since the view lists no contenders once picks close. @param {Context} ctx */
function favourites(ctx) {
  const { counts } = tips(ctx);
  const label = (/** @type {string} */ id) => ctx.board.contenderName?.(id, ctx) ?? ctx.seat(id)?.name;
  const backed = Object.keys(counts)
    .filter((id) => counts[id] && label(id))
    .sort((a, b) => counts[b] - counts[a]);
  if (!backed.length) return nothing;
  const row = (/** @type {string} */ id) =>
    html`<li translate="no">${contenderArt(ctx, id)}<span class="seat-name">${verbatim(label(id))}</span><span class="muted">${counts[id]}</span></li>`;
  return panel(
    t("tv-favourites"),
    html`<ol class="ranking" aria-label=${t("tv-favourites")}>${backed.slice(0, ROWS).map(row)}</ol>`,
  );
}

/** Most pressing first: a list that does not fit is left out. @param {Context} ctx */
export function lists(ctx) {
  const { picks } = ctx.view.options;
  const best = picks ? bestTipsters(ctx, ROWS) : [];
  return html`<div class="tv-lists">
    ${queue(ctx)}${best.length ? panel(t("rank-tipsters"), leaderboard(best)) : nothing}${picks ? favourites(ctx) : nothing}
    ${ctx.view.phase === "lobby" && !ctx.view.club ? pastEvenings(ctx, ROWS) : nothing}
  </div>`;
}
