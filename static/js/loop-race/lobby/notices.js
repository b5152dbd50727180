// What is wrong with the next race's set-up, and the way to mend it.

import { html, nothing } from "../../lit.js";
import { replaceSetUp } from "../../room/widgets/replacing.js";
import { icon } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";
import { said, t } from "../../ui/words.js";

/** @import { Ctx, Preview } from "../types.js" */

/** Newcomers bring cars and lengthen the grid, which can spoil a set-up. @param {Ctx} ctx @param {NonNullable<Preview["remedy"]>} remedy */
function remedyButton(ctx, remedy) {
  const { blocks, cars_per_player: cars = 1, rows } = remedy;
  const fewer = rows ? t("lr-mend-rows", { cars, rows }) : t("lr-mend-cars", { cars });
  const label = blocks ? t("lr-mend-blocks") : fewer;
  const mend = () => (blocks ? replaceSetUp(ctx, remedy) : ctx.configure(remedy));
  return html`<button class="button" @click=${mend}>${sentence(label)}</button>`;
}

/** What stops the start, and what is merely unwise. @param {Ctx} ctx */
export function notices(ctx) {
  const { problem, remedy, warnings } = ctx.view.preview;
  return html`<div class="loop-notices" role="status">
    ${problem ? html`<p class="problem">${icon("warning")}${sentence(said(problem))}</p>` : nothing}
    ${remedy && ctx.isHost ? remedyButton(ctx, remedy) : nothing}
    ${warnings.map((warning) => html`<p>${icon("warning")}${sentence(said(warning))}</p>`)}
  </div>`;
}
