// The TV before the first race: who is here, and what they will race on.

import { html } from "../../lit.js";
import { BLURBS } from "../../room/games.js";
import { seatChip } from "../../room/widgets/seat.js";
import { sentence } from "../../ui/text.js";
import { pastEvenings } from "../evenings.js";
import { freeSeats } from "./invitation.js";

/** @import { Context } from "../../room/board.js" */

const EVENINGS_SHOWN = 3;

/** @param {Context} ctx */
export const lobby = (ctx) =>
  html`<div class="stack tv-lobby" tabindex="0">
    <section class="panel stack">
      <h2>On the grid</h2>
      <ul class="tv-grid">
        ${ctx.view.seats.map(({ id }) => html`<li>${seatChip(ctx, id)}</li>`)}
        ${Array(ctx.view.locked ? 0 : freeSeats(ctx.view)).fill(html`<li class="free">Free seat</li>`)}
      </ul>
    </section>
    <div class="tv-tonight">
      <section class="panel stack">
        <h2>Tonight’s race</h2>
        <p>${sentence(BLURBS[ctx.view.game])}</p>
        ${ctx.board.preview(ctx)}
      </section>
      ${pastEvenings(ctx, EVENINGS_SHOWN)}
    </div>
  </div>`;
