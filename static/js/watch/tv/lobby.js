// The TV before the first race: who is here, and what they will race on.

import { html } from "../../lit.js";
import { primer } from "../../room/widgets/primer.js";
import { drivers, seatChip } from "../../room/widgets/seat.js";
import { t } from "../../ui/words.js";
import { freeSeats } from "./invitation.js";

/** @import { Context } from "../../room/board.js" */

/** @param {Context} ctx */
const tonight = (ctx) =>
  html`<div class="tv-tonight">
    <section class="panel stack"><h2>${t("tv-tonight")}</h2>${ctx.board.preview(ctx)}</section>
    ${primer(ctx)}
  </div>`;

/** @param {Context} ctx @param {typeof import("../../club/tv.js") | null} league */
export const lobby = (ctx, league) =>
  html`<div class="stack tv-lobby" tabindex="0">
    <section class="panel stack">
      <h2>${t("tv-grid")}</h2>
      <ul class="tv-grid">
        ${drivers(ctx.view).map(({ id }) => html`<li>${seatChip(ctx, id)}</li>`)}
        ${Array(ctx.view.locked || ctx.view.club ? 0 : freeSeats(ctx.view)).fill(html`<li class="free">${t("tv-free-seat")}</li>`)}
        ${league?.stillToCome(ctx)}
      </ul>
    </section>
    ${league?.besideGrid(ctx) ?? tonight(ctx)}
  </div>`;
