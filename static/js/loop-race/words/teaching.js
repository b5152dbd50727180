// Teaching a newcomer: the game in three steps, then one sentence at each new kind of turn.

import { html, nothing } from "../../lit.js";
import { hint } from "../../room/widgets/hint.js";
import { picture, pieceArt } from "../../ui/art.js";
import { choices, lessonNow } from "../controls/plan.js";

/** @import { Oval } from "../board/oval.js" */
/** @import { Ctx } from "../types.js" */

/** @type {[unknown, string][]} */
export const primer = [
  [pieceArt("car", 2, 3), "The leader moves 1 step, second moves 2, third moves 3."],
  [html`<span class="loop-lit-mark"></span>`, "Tap a lit spot to drive there. First car round wins."],
  [picture("barrier"), "A car that is boxed in restarts its lap. So block!"],
];

/** @type {Record<string, string>} */
const LESSONS = {
  place: "First car round wins. Tap a lit spot to start from, then Confirm.",
  move: "The leader moves 1 step, second moves 2, and so on. Tap a lit spot to see the way.",
  lead: "The leader crawls. A step sideways can shut the door on the cars behind.",
  block: "A car that cannot make all its steps restarts the lap. So block the gaps!",
  restart: "No way to make every step, so the lap starts again. From the back you move furthest.",
};

/** One sentence for a newcomer, at the end of the board that is further from the lit spots. @param {Oval} oval @param {Ctx} ctx */
export function lesson(oval, ctx) {
  const heights = choices(ctx).map(({ distance, lane }) => oval.point(distance, lane).y);
  if (!ctx.myTurn || !heights.length) return nothing;
  const low = Math.min(...heights) + Math.max(...heights) < oval.height;
  const now = lessonNow(ctx);
  return html`<div class="loop-lesson ${low ? "low" : "high"}">${hint(ctx, `loop-race:${now}`, LESSONS[now])}</div>`;
}
