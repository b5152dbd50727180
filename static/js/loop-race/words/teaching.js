// Teaching a newcomer: the game in three steps, then one sentence at each new kind of turn.

import { html, nothing } from "../../lit.js";
import { hint } from "../../room/widgets/hint.js";
import { picture, pieceArt } from "../../ui/art.js";
import { t } from "../../ui/words.js";
import { choices, lessonNow } from "../controls/plan.js";

/** @import { Oval } from "../board/oval.js" */
/** @import { Ctx } from "../types.js" */

/** @returns {[unknown, string][]} */
export const primer = () => [
  [pieceArt("car", 2, 3), t("lr-primer-steps")],
  [html`<span class="loop-lit-mark"></span>`, t("lr-primer-tap")],
  [picture("barrier"), t("lr-primer-block")],
];

/** One sentence for a newcomer, at the end of the board that is further from the lit spots. @param {Oval} oval @param {Ctx} ctx */
export function lesson(oval, ctx) {
  const heights = choices(ctx).map(({ distance, lane }) => oval.point(distance, lane).y);
  if (!ctx.myTurn || !heights.length) return nothing;
  const low = Math.min(...heights) + Math.max(...heights) < oval.height;
  const now = lessonNow(ctx);
  return html`<div class="loop-lesson ${low ? "low" : "high"}">${hint(ctx, `loop-race:${now}`, t(`lr-lesson-${now}`))}</div>`;
}
