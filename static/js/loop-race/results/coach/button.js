// The way to the coach, which is all of it that a page loads before it is asked for.

import { html, nothing } from "../../../lit.js";
import { onDemand } from "../../../room/lazy.js";
import { icon } from "../../../ui/art.js";
import { t } from "../../../ui/words.js";

/** @import { Ctx, View } from "../../types.js" */

/** @param {Ctx} ctx @param {View} [view] at the race's result, if it has one */
export function reviewButton(ctx, view = ctx.view) {
  if (ctx.mode === "tv" || view.game !== "loop-race" || !view.table.standings.length) return nothing;
  const open = async () => (await onDemand(() => import("./review.js")))?.openReview(ctx, view);
  return html`<button class="button loop-review" @click=${open}>${icon("trophy")}${t("lr-review")}</button>`;
}
