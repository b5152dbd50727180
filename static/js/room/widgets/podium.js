// The first three on their steps, and the rest in a list.

import { html, nothing } from "../../lit.js";
import { sentence, verbatim } from "../../ui/text.js";
import { commas, t } from "../../ui/words.js";
import { avatar, isYou } from "./seat.js";

/** @import { Context, Standing } from "../board.js" */

const STEPS = 3;

/** Falls behind the rest of the panel that it is in. */
export const confetti = html`<div class="confetti">${Array.from(
  { length: 24 },
  (_, n) =>
    html`<i class="colour-${1 + (n % 12)}" .style=${`--across:${(n * 37) % 100}%;--late:${((n * n * 5 + n * 3) % 23) / 2.2}`}></i>`,
)}</div>`;

/** @param {Context} ctx @param {{seats: string[]}} standing */
export const isOwn = (ctx, { seats }) => seats.some((seat) => isYou(ctx, seat));

/** @param {Standing} standing @param {number} index */
export const placeOf = ({ place }, index) => place ?? index + 1;

/**
 * The player's own result, which in a crowd is far down the list.
 * @param {Context} ctx @param {Standing[]} standings
 * @param {(own: {who: "you" | "team", place: number}, index: number) => string} wording
 */
export function yourResult(ctx, standings, wording) {
  const index = standings.findIndex((standing) => isOwn(ctx, standing));
  if (index < 0) return nothing;
  const own = standings[index];
  const text = wording({ who: own.seats.length > 1 ? "team" : "you", place: placeOf(own, index) }, index);
  return html`<p class="own-result">${sentence(text)}</p>`;
}

/** @param {Context} ctx @param {Standing[]} standings best first */
export function podium(ctx, standings) {
  const row = (/** @type {Standing} */ standing, /** @type {number} */ index) => {
    const { label, seats, score } = standing;
    const place = placeOf(standing, index);
    return html`<li class="place-${place} ${isOwn(ctx, standing) ? "own" : ""}">
      <span class="podium-faces">${seats.slice(0, STEPS).map((seat) => avatar(ctx, seat))}</span>
      <span class="podium-name">
        <span class="seat-name">${verbatim(label)}</span>
        ${seats.length > 1 ? html`<small translate="no">${commas(seats.map(ctx.name))}</small>` : nothing}
      </span>
      <span class="podium-step" translate="no"><b>${t("place", { place })}</b> <span>${score}</span></span>
    </li>`;
  };
  const rows = standings.map(row);
  return html`<div class="podium">
    <ol class="podium-top" aria-label=${t("podium")}>${rows.slice(0, STEPS)}</ol>
    ${rows.length > STEPS ? html`<ol class="podium-rest" start=${STEPS + 1}>${rows.slice(STEPS)}</ol>` : nothing}
  </div>`;
}
