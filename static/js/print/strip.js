// The Quarter Mile board, on paper.

import { svg } from "../lit.js";
import { widthInEms } from "../loop-race/board/lettering.js";
import { colourOf, LANES } from "../quarter-mile/words/words.js";
import { titleOf } from "../room/games.js";
import { t } from "../ui/words.js";

/** On paper the game is played with real cards, and these two bear no number. Barlow's Q reads as a nought, so they get a serif. @type {Record<number, string>} */
const COURT = { 11: "J", 12: "Q" };
const [HEAD, FOOT, MARKER_COLUMN, START_COLUMN, FINISH_COLUMN] = [76, 28, 76, 84, 66];

/** @param {number[]} lengths of lanes 2 to 12 @param {number} width @param {number} height */
export function stripSheet(lengths, width, height) {
  const laneHeight = (height - HEAD - FOOT) / lengths.length;
  const [start, finish] = [MARKER_COLUMN + START_COLUMN / 2, width - FINISH_COLUMN / 2];
  const square = FINISH_COLUMN / 3;
  const rule = t("print-rule-dice");
  const lanes = lengths.map((length, index) => {
    const gap = (finish - start) / length;
    const radius = Math.min(laneHeight * 0.36, gap * 0.42);
    const lane = LANES[index];
    return svg`<g class="colour-${colourOf(lane)}" transform="translate(0 ${HEAD + (index + 0.5) * laneHeight})">
      <rect class="sheet-lane" y=${-laneHeight / 2} width=${width - FINISH_COLUMN} height=${laneHeight}></rect>
      <rect class="sheet-bay" x="12" y=${-laneHeight * 0.36} width=${MARKER_COLUMN - 24} height=${laneHeight * 0.72} rx="6"></rect>
      <path class="sheet-way" d="M${start} 0H${finish}"></path>
      ${Array.from({ length }, (_, step) => svg`<circle class="sheet-stop" cx=${start + (step + 1) * gap} r=${radius}></circle>`)}
      <circle class="sheet-start" cx=${start} r=${Math.min(laneHeight * 0.42, gap - radius)}></circle>
      <text class="sheet-title" translate="no" x=${start} y=${COURT[lane] ? 4 : 10} font-size=${COURT[lane] ? 26 : 30}>${lane}</text>
      <text translate="no" x=${start} y="17" font-size="13" font-family="Georgia, serif" font-weight="700">${COURT[lane]}</text>
    </g>`;
  });
  return svg`<pattern id="flag" x=${width - FINISH_COLUMN} y=${HEAD} width=${square * 2} height=${square * 2} patternUnits="userSpaceOnUse">
      <path d="M0 0h${square}v${square * 2}h${square}v${-square}H0z"></path>
    </pattern>
    <text class="sheet-title" x=${width / 2} y="48" font-size="56">${titleOf("quarter-mile")}</text>
    <g class="sheet-title" font-size="17" transform="translate(0 ${HEAD - 10})">
      <text x=${MARKER_COLUMN / 2}>${t("print-speeder")}</text><text x=${start}>${t("print-start")}</text><text x=${finish}>${t("print-finish")}</text>
    </g>
    <rect class="sheet-finish" x=${width - FINISH_COLUMN} y=${HEAD} width=${FINISH_COLUMN} height=${height - HEAD - FOOT} fill="url(#flag)"></rect>
    ${lanes}
    <text x=${width / 2} y=${height - 6} font-size=${Math.min(14, width / widthInEms(rule))}>${rule}</text>`;
}
