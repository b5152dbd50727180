// A Loop Race field, on paper.

import { svg } from "../lit.js";
import { Oval } from "../loop-race/board/oval.js";
import { nextStep } from "../loop-race/board/pieces.js";
import { track } from "../loop-race/board/track.js";
import { count } from "../ui/text.js";

/** @import { Block, Preview } from "../loop-race/types.js" */

const RULES = [
  "The leader moves 1 step, second moves 2, and so on; level cars rank from the pit out.",
  "A step is forward or sideways, onto an empty spot, and never back the way you came.",
  "A car that cannot make all its steps starts the lap again.",
];
const TOKENS = "Put a token on each ring. After every turn it steps the way its arrow points.";
const MOVING_RULES = {
  forward: ["One that goes forward waits if the spot ahead is taken."],
  sweep: [
    "One that goes sideways turns round at the edge of the road and steps the other way;",
    "if its spot is taken, it turns round and waits.",
  ],
};

/** A barrier is printed; a block that moves is only a place for a token. @param {Oval} oval @param {Block} block */
function drawBlock(oval, block) {
  const { row, lane, kind } = block;
  return kind === "still"
    ? svg`<path class="sheet-barrier" fill="url(#stripes)" d=${oval.outline(row, lane, oval.spotSize / 9)}></path>`
    : svg`${nextStep(oval, block)}
        <circle class="sheet-token" transform="translate(${oval.xy(row, lane)})" r=${oval.spotSize * 0.3}></circle>`;
}

/** @param {Preview} preview @param {number} width @param {number} height */
export function fieldSheet({ field, blocks }, width, height) {
  const oval = new Oval(field, width, height, { verge: 12, leastPit: 0.3 });
  const moving = Object.entries(MOVING_RULES).flatMap(([kind, lines]) =>
    blocks.some((block) => block.kind === kind) ? lines : [],
  );
  const rules = [...RULES, ...(moving.length ? [TOKENS, ...moving] : [])];
  // In lines of type, from the top of the title.
  const tall = 6 + rules.length * 1.35;
  const type = Math.min((oval.pitRadius * 1.7) / tall, (oval.straight + oval.pitRadius * 1.3) / 40);
  return svg`<pattern id="stripes" width="16" height="16" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <path d="M0 0h16v16H0z" fill="#fff"></path><path class="sheet-stripe" d="M0 0h8v16H0z"></path>
    </pattern>
    ${track(oval)}${blocks.map((block) => drawBlock(oval, block))}
    <g transform="translate(${width / 2} ${height / 2 + type * (5 - tall / 2)})" font-size=${type}>
      <text class="sheet-title" y=${-type * 1.9} font-size=${type * 3.8}>Loop Race</text>
      <text class="sheet-title" font-size=${type * 1.3}>Schmorter Speedway · ${count(field.laps, "lap")}</text>
      ${rules.map((rule, line) => svg`<text y=${type * (1.8 + line * 1.35)}>${rule}</text>`)}
    </g>`;
}
