// A small line chart. Each line is named at its end, so colour never stands alone.

import { html, nothing, svg } from "../lit.js";
import { shorten } from "./text.js";
import { commas, figure, isolate, t } from "./words.js";

/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {{label: string, colour: number, number?: number, spoken?: string, values: (number | null)[]}[]} series null leaves
 *   a gap. A `number` is worn by the line, as by its car, and `spoken` is a fuller label for screen readers
 * @property {string} [across] what the horizontal axis counts, such as "Rolls"
 * @property {string[]} [ticks] a label for each step along it, instead
 * @property {number} [mostTicks] fewer, where their labels are long
 * @property {(value: number) => string} [format]
 * @property {number} [min]
 * @property {number} [max]
 * @property {number[]} [rules] values to rule a line at, besides the ends
 * @property {string} [before] says why the lines do not start at the left edge
 * @property {boolean} [inverted] the smallest value on top, as for places
 * @property {number} [cursor] the index to mark
 */

const WIDTH = 360;
const PLOT = { left: 40, top: 12, bottom: 196 };
const LETTER_WIDTH = 7.5;
const LEADER = 14;
/** Up to this many steps, each value gets a dot. */
const MOST_DOTTED = 12;
const MOST_TICKS = 8;
const MOST_SPELLED = 4;
const LABEL_GAP = 15;
/** As many as there is room to name. An evening whose drivers take turns charts its leaders. */
export const MOST_LINES = 12;
const ROUNDEL = 7;
const ROUNDELS_A_LINE = 3;
/** For the lines of one colour in turn. */
const DASHES = ["none", "6 5", "0.5 5", "12 5", "7 5 0.5 5", "2 8"];

/** @param {number} number @param {number} x @param {number} y */
const roundel = (number, x, y) =>
  svg`<g class="chart-roundel" transform="translate(${x} ${y})"><circle r=${ROUNDEL}></circle><text y="3.5">${number}</text></g>`;

/** Moves labels apart, keeping their order. @param {number[]} heights ascending */
function spread(heights) {
  const placed = [...heights];
  for (let i = 1; i < placed.length; i++) placed[i] = Math.max(placed[i], placed[i - 1] + LABEL_GAP);
  return placed.map((y, i) => Math.min(y, PLOT.bottom - (placed.length - 1 - i) * LABEL_GAP));
}

/**
 * The ticks of an evening's chart, which sets out one step before its first race.
 * @param {{race: number, winner?: unknown}[]} races one that was called off has null for its winner
 */
export const raceTicks = (races) => [
  races[0]?.race === 1 ? t("chart-start") : "",
  ...races.map(({ race, winner }) => {
    if (winner === null) return t("chart-off");
    return races.length > MOST_SPELLED ? figure(race) : t("race-name", { race });
  }),
];

/** @param {Chart} chart */
export function lineChart({
  title,
  series,
  across = "",
  format = figure,
  inverted,
  cursor,
  rules = [],
  ticks = [],
  mostTicks = MOST_TICKS,
  before,
  ...range
}) {
  const known = series.flatMap((line) => line.values).filter((value) => value !== null);
  if (!known.length) return nothing;
  const min = range.min ?? known.reduce((a, b) => Math.min(a, b));
  const max = range.max ?? known.reduce((a, b) => Math.max(a, b));
  const steps = Math.max(1, ...series.map((line) => line.values.length - 1));
  const worn = series.some((line) => line.number) ? 2 * ROUNDEL : 0;
  const right =
    WIDTH - LEADER - worn - 6 - LETTER_WIDTH * Math.max(...series.map((line) => shorten(line.label).length));
  const x = (/** @type {number} */ index) => PLOT.left + ((right - PLOT.left) * index) / steps;
  const y = (/** @type {number} */ value) =>
    PLOT.top + ((PLOT.bottom - PLOT.top) * (inverted ? value - min : max - value)) / (max - min || 1);
  const path = (/** @type {(number | null)[]} */ values) =>
    values
      .map((value, i) =>
        value === null
          ? ""
          : `${(values[i - 1] ?? null) === null ? "M" : "L"}${x(i).toFixed(1)} ${y(value).toFixed(1)}h0`,
      )
      .join("");
  const lines = series
    .flatMap((line, i) => {
      const last = line.values.findLast((value) => value !== null);
      const dashes = DASHES[series.slice(0, i).filter(({ colour }) => colour === line.colour).length];
      return last === undefined ? [] : [{ ...line, last, dashes, ends: line.values.at(-1) === last }];
    })
    .sort((a, b) => y(a.last) - y(b.last));
  const heights = spread(lines.map((line) => y(line.last)));
  const start = Math.min(...lines.map((line) => line.values.findIndex((value) => value !== null)));
  const clearOfEnds = (/** @type {number} */ value) =>
    y(value) > PLOT.top + LABEL_GAP && y(value) < PLOT.bottom - LABEL_GAP;
  const values = commas(lines.map((line) => `${isolate(line.spoken ?? line.label)} ${format(line.last)}`));
  // At the same steps for every line: no two cars share a place, so none hides another.
  const stations = Array.from({ length: ROUNDELS_A_LINE }, (_, n) =>
    Math.round(start + ((steps - start) * n) / ROUNDELS_A_LINE),
  );
  const roundels = (/** @type {(typeof lines)[0]} */ { number, colour, values }, /** @type {number} */ i) =>
    number
      ? svg`<g class="colour-${colour}">
          ${stations.map((at) => (values[at] === null ? nothing : roundel(number, x(at), y(values[at]))))}
          ${roundel(number, right + LEADER + ROUNDEL, heights[i])}
        </g>`
      : nothing;
  return html`<figure class="chart">
    <figcaption>${title}</figcaption>
    <svg viewBox="0 0 ${WIDTH} 222" role="img" aria-label=${t("chart-summary", { title, values })} translate="no">
      ${[...new Set([min, ...[0, ...rules].filter(clearOfEnds), max])].map(
        (value) => svg`<path class="chart-rule" d="M${PLOT.left} ${y(value)}H${right}"></path>
          <text x=${PLOT.left - 6} y=${y(value) + 4} text-anchor="end">${format(value)}</text>`,
      )}
      ${
        before && start
          ? svg`<rect class="chart-blank" x=${PLOT.left} y=${PLOT.top} width=${x(start) - PLOT.left} height=${PLOT.bottom - PLOT.top}></rect>
            <text x=${PLOT.left + 6} y=${PLOT.top + 20}>${before}</text>`
          : nothing
      }
      ${ticks.map((tick, i) => (i % Math.ceil(ticks.length / mostTicks) ? nothing : svg`<text class="chart-tick" x=${x(i)} y="216" text-anchor="middle">${tick}</text>`))}
      <text x=${x(steps / 2)} y="216" text-anchor="middle">${across}</text>
      ${cursor === undefined ? nothing : svg`<path class="chart-cursor" d="M${x(cursor)} ${PLOT.top}V${PLOT.bottom}"></path>`}
      ${lines.map(
        (line, i) => svg`<g class="colour-${line.colour}">
          <path class="chart-line" d=${path(line.values)} stroke-dasharray=${line.dashes ?? nothing}></path>
          ${steps <= MOST_DOTTED ? line.values.map((value, at) => (value === null ? nothing : svg`<circle class="chart-dot" cx=${x(at)} cy=${y(value)} r="3.5"></circle>`)) : nothing}
          ${line.ends ? svg`<path class="chart-leader" d="M${right} ${y(line.last)}L${right + LEADER} ${heights[i]}"></path>` : nothing}
          <text class="chart-name" x=${right + LEADER + worn + 3} y=${heights[i] + 4}>${shorten(line.label)}</text>
        </g>`,
      )}
      ${lines.map(roundels)}
    </svg>
  </figure>`;
}
