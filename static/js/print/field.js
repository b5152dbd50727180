// A Loop Race field, on paper.

import { svg } from "../lit.js";
import { widthInEms } from "../loop-race/board/lettering.js";
import { Oval } from "../loop-race/board/oval.js";
import { nextStep } from "../loop-race/board/pieces.js";
import { track } from "../loop-race/board/track.js";
import { titleOf } from "../room/games.js";
import { t } from "../ui/words.js";

/** @import { Block, Preview } from "../loop-race/types.js" */

/** The rules of the blocks that move are left out of a field that has none. @param {Block[]} blocks */
function rulesFor(blocks) {
  const has = (/** @type {Block["kind"]} */ kind) => blocks.some((block) => block.kind === kind);
  return [
    t("print-rule-rank"),
    t("print-rule-step"),
    t("print-rule-boxed"),
    ...(has("forward") || has("sweep") ? [t("print-rule-tokens")] : []),
    ...(has("forward") ? [t("print-rule-forward")] : []),
    ...(has("sweep") ? [t("print-rule-sweep"), t("print-rule-sweep-taken")] : []),
  ];
}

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
  const rules = rulesFor(blocks);
  // In lines of type, from the top of the title.
  const tall = 6 + rules.length * 1.35;
  const wide = Math.max(40, ...rules.map(widthInEms));
  const type = Math.min((oval.pitRadius * 1.7) / tall, (oval.straight + oval.pitRadius * 1.3) / wide);
  return svg`<pattern id="stripes" width="16" height="16" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <path d="M0 0h16v16H0z" fill="#fff"></path><path class="sheet-stripe" d="M0 0h8v16H0z"></path>
    </pattern>
    ${track(oval)}${blocks.map((block) => drawBlock(oval, block))}
    <g transform="translate(${width / 2} ${height / 2 + type * (5 - tall / 2)})" font-size=${type}>
      <text class="sheet-title" y=${-type * 2.5} font-size=${type * 3.8}>${titleOf("loop-race")}</text>
      <text class="sheet-title" font-size=${type * 1.3}><tspan translate="no">Schmorter Speedway</tspan> · ${t("lr-laps", { n: field.laps })}</text>
      ${rules.map((rule, line) => svg`<text y=${type * (1.8 + line * 1.35)}>${rule}</text>`)}
    </g>`;
}
