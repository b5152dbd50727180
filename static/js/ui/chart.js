// A small line chart. Each line is named at its end, so colour never stands alone.

import { html, nothing, svg } from "../lit.js";

/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {{label: string, colour: number, values: (number | null)[]}[]} series null leaves a gap
 * @property {string} [across] what the horizontal axis counts, such as "Rolls"
 * @property {(value: number) => string} [format]
 * @property {number} [min]
 * @property {number} [max]
 * @property {boolean} [inverted] the smallest value on top, as for places
 * @property {number} [cursor] the index to mark
 */

const PLOT = { left: 44, right: 330, top: 12, bottom: 196 };
const LABEL_GAP = 15;
const LONGEST_LABEL = 11;

/** Moves labels apart, keeping their order. @param {number[]} heights ascending */
function spread(heights) {
  const placed = [...heights];
  for (let i = 1; i < placed.length; i++) placed[i] = Math.max(placed[i], placed[i - 1] + LABEL_GAP);
  return placed.map((y, i) => Math.min(y, PLOT.bottom - (placed.length - 1 - i) * LABEL_GAP));
}

/** @param {string} label */
function shorten(label) {
  const letters = [...label];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : label;
}

/** @param {Chart} chart */
export function lineChart({ title, series, across = "", format = String, inverted, cursor, ...range }) {
  const known = series.flatMap((line) => line.values).filter((value) => value !== null);
  if (!known.length) return nothing;
  const min = range.min ?? known.reduce((a, b) => Math.min(a, b));
  const max = range.max ?? known.reduce((a, b) => Math.max(a, b));
  const steps = Math.max(1, ...series.map((line) => line.values.length - 1));
  const x = (/** @type {number} */ index) => PLOT.left + ((PLOT.right - PLOT.left) * index) / steps;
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
    .flatMap((line) => {
      const last = line.values.findLast((value) => value !== null);
      return last === undefined ? [] : [{ ...line, last }];
    })
    .sort((a, b) => y(a.last) - y(b.last));
  const heights = spread(lines.map((line) => y(line.last)));
  const summary = lines.map((line) => `${line.label} ${format(line.last)}`).join(", ");
  return html`<figure class="chart">
    <figcaption>${title}</figcaption>
    <svg viewBox="0 0 420 222" role="img" aria-label="${title}. At the end: ${summary}." translate="no">
      ${[...new Set([min, min < 0 && max > 0 ? 0 : min, max])].map(
        (value) => svg`<path class="chart-rule" d="M${PLOT.left} ${y(value)}H${PLOT.right}"></path>
          <text x=${PLOT.left - 6} y=${y(value) + 4} text-anchor="end">${format(value)}</text>`,
      )}
      <text x=${x(steps / 2)} y="216" text-anchor="middle">${across}</text>
      ${cursor === undefined ? nothing : svg`<path class="chart-cursor" d="M${x(cursor)} ${PLOT.top}V${PLOT.bottom}"></path>`}
      ${lines.map(
        (line, i) => svg`<g class="colour-${line.colour}">
          <path class="chart-line" d=${path(line.values)}></path>
          <text class="chart-name" x=${PLOT.right + 8} y=${heights[i] + 4}>${shorten(line.label)}</text>
        </g>`,
      )}
    </svg>
  </figure>`;
}
