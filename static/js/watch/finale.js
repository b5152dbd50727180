// The end of the evening.

import { html } from "../lit.js";
import { podium } from "../room/widgets/podium.js";

/** @type {string[]} */
export const styles = [];

/** The room puts the host's "play again" controls beside it. @param {import("../room/board.js").Context} ctx */
export const finale = (ctx) =>
  html`<section class="panel stack"><h2>Final standings</h2>${podium(ctx, ctx.board.standings(ctx))}</section>`;
