// What is wrong with the next race's set-up, and the way to mend it.

import { html, nothing } from "../../lit.js";
import { replaceSetUp } from "../../room/widgets/replacing.js";
import { icon } from "../../ui/art.js";
import { count, sentence } from "../../ui/text.js";

/** @import { Ctx, Preview } from "../types.js" */

/** Newcomers bring cars and lengthen the grid, which can spoil a set-up. @param {Ctx} ctx @param {NonNullable<Preview["remedy"]>} remedy */
function remedyButton(ctx, remedy) {
  const { blocks, cars_per_player: cars = 1, rows } = remedy;
  const label = blocks
    ? "Remove blocks that do not fit"
    : `Race with ${count(cars, "car")} each${rows ? ` on ${rows} rows` : ""}`;
  const mend = () => (blocks ? replaceSetUp(ctx, remedy) : ctx.configure(remedy));
  return html`<button class="button" @click=${mend}>${sentence(label)}</button>`;
}

/** What stops the start, and what is merely unwise. @param {Ctx} ctx */
export function notices(ctx) {
  const { problem, remedy, warnings } = ctx.view.preview;
  return html`<div class="loop-notices" role="status">
    ${problem ? html`<p class="problem">${icon("warning")}${sentence(problem.message)}</p>` : nothing}
    ${remedy && ctx.isHost ? remedyButton(ctx, remedy) : nothing}
    ${warnings.map(({ message }) => html`<p>${icon("warning")}${sentence(message)}</p>`)}
  </div>`;
}
