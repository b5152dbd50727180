// The two dice.

import { html, svg } from "../../lit.js";
import { t } from "../../ui/words.js";
import { total } from "../words/words.js";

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
  const label = last ? t("qm-dice", { first: last.dice[0], second: last.dice[1] }) : t("qm-no-dice");
  return html`<div class="qm-dice ${flat ? "fallen" : last ? "" : "unrolled"}" dir="ltr" role="img" aria-label=${label}>
    ${(last?.dice ?? AT_REST).map(die)}
    <span class="qm-sum"><small>${t("qm-last-roll")}</small><b translate="no">${sum ?? "–"}</b></span>
  </div>`;
}
