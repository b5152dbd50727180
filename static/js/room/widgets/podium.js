// The first three on their steps, and the rest in a list.

import { html, nothing } from "../../lit.js";
import { ordinal, verbatim } from "../../ui/text.js";
import { avatar } from "./seat.js";

/** @import { Context, Standing } from "../board.js" */

const STEPS = 3;

/** @param {Context} ctx @param {Standing[]} standings best first */
export function podium(ctx, standings) {
  const rows = standings.map(
    ({ label, seats, score, place }, index) => html`<li class="place-${place ?? index + 1}">
      <span class="podium-faces">${seats.slice(0, STEPS).map((seat) => avatar(ctx, seat))}</span>
      <span class="seat-name">${verbatim(label)}</span>
      <span class="podium-step" translate="no"><b>${ordinal(place ?? index + 1)}</b> <span>${score}</span></span>
    </li>`,
  );
  return html`<div class="podium">
    <ol class="podium-top" aria-label="Podium">${rows.slice(0, STEPS)}</ol>
    ${rows.length > STEPS ? html`<ol class="podium-rest" start=${STEPS + 1}>${rows.slice(STEPS)}</ol>` : nothing}
  </div>`;
}
