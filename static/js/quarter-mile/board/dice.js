// The two dice.

import { html, nothing, svg } from "../../lit.js";
import { rankOf, total } from "../words/words.js";

/** @import { Ctx } from "../types.js" */

/** Places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const AT_REST = [5, 2];

/** @param {number} face */
export const die = (face) =>
  html`<svg class="qm-die" viewBox="0 0 48 50" aria-hidden="true">
    <rect y="2" width="48" height="48" rx="10"></rect><rect width="48" height="47" rx="10"></rect>
    ${PIPS[face - 1].map((at) => svg`<circle cx=${12.5 + 11.5 * (at % 3)} cy=${12 + 11.5 * Math.floor(at / 3)} r="4.3"></circle>`)}
  </svg>`;

/** @param {Ctx} ctx */
export function dice(ctx) {
  const { last_roll: last, flat_tire: flat, dice: state } = ctx.view.table;
  const sum = last && state !== "tumbling" ? total(last.dice) : null;
  const label = last ? `Last roll: ${last.dice.join(" and ")}` : "Nobody has rolled yet";
  return html`<div class="qm-dice ${flat ? "fallen" : last ? "" : "unrolled"}" role="img" aria-label=${label}>
    ${(last?.dice ?? AT_REST).map(die)}
    <span class="qm-sum"><small>Last roll</small><b translate="no">${sum ?? "–"}${sum && sum > 10 ? html`<i> = ${rankOf(sum)}</i>` : nothing}</b></span>
  </div>`;
}
