// Taking back a mistyped roll of real dice.

import { html } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { areYouSure } from "../../ui/dialog.js";
import { listOf } from "../../ui/text.js";

/** @import { Ctx } from "../types.js" */

/** @type {Record<string, (names: string[]) => string>} */
const DEALINGS = {
  trade: (names) => `the trade between ${listOf(names)}`,
  bump: ([name]) => `${name}’s DWI strike`,
  tow: ([name]) => `${name}’s fee for towing`,
};

/** What goes with the last roll. @param {Ctx} ctx */
export const reversed = (ctx) =>
  (ctx.view.undo?.also ?? []).map(({ what, seats }) => DEALINGS[what](seats.map(ctx.name)));

/** With nothing to undo it asks all the same, and the refusal says why not. @param {Ctx} ctx */
async function undoRoll(ctx) {
  const { turn } = ctx.view.table;
  const also = reversed(ctx);
  const warning = `That also reverses ${listOf(also)}.`;
  if (also.length && !(await areYouSure("Undo the last roll?", warning, "Undo"))) return;
  ctx.send("undo_roll", { turn, also: also.length }, ctx.view.host);
}

/** @param {Ctx} ctx */
export const undoButton = (ctx) =>
  html`<button class="button qm-undo" aria-label="Undo roll" aria-disabled=${ctx.busy || !ctx.view.undo}
    @click=${() => ctx.busy || undoRoll(ctx)}>${icon("replay")}<small>Undo</small></button>`;
