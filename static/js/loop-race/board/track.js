// The road itself: all that stays the same through a race.

import { svg } from "../../lit.js";

/** @import { Oval } from "./oval.js" */

/** @param {Oval} oval @param {number} radius @param {string} kind @param {number} [stroke] @param {number} [dashes] */
function ring(oval, radius, kind, stroke = 0, dashes = 1) {
  const { x, y, width, height } = oval.ring(radius);
  return svg`<rect class=${kind} x=${x} y=${y} width=${width} height=${height} rx=${radius}
    stroke-width=${stroke} pathLength=${dashes * 2}></rect>`;
}

/** @param {Oval} oval @param {number} radius @param {number} width */
function kerb(oval, radius, width) {
  const dashes = Math.round((oval.straight + Math.PI * radius) / (width * 2.6));
  return [ring(oval, radius, "loop-kerb", width), ring(oval, radius, "loop-kerb red", width, dashes)];
}

/** The dark squares of the line. @param {Oval} oval */
function chequers(oval) {
  const across = 3;
  const along = Math.max(2, Math.round((across * oval.length(0, 0)) / oval.laneWidth));
  const corner = (/** @type {number} */ i, /** @type {number} */ j) =>
    oval.xy(i / along - 0.5, j / across - 0.5);
  let path = "";
  for (let i = 0; i < along; i++) {
    for (let j = i % 2; j < oval.field.lanes * across; j += 2) {
      path += `M${corner(i, j)}L${corner(i + 1, j)} ${corner(i + 1, j + 1)} ${corner(i, j + 1)}Z`;
    }
  }
  return path;
}

/** @param {Oval} oval */
function chevrons(oval) {
  const { rows, lanes } = oval.field;
  return Array.from({ length: Math.floor((rows - 1) / 3) }, (_, n) => {
    const { x, y, heading } = oval.point(3 * n + 2, Math.floor(lanes / 2));
    return svg`<path class="loop-chevron" d="M-7-7l7 7-7 7M1-7l7 7-7 7"
      transform="translate(${x} ${y}) rotate(${heading}) scale(${oval.spotSize / 52})"></path>`;
  });
}

/** @param {Oval} oval */
export function track(oval) {
  const gap = Math.max(0.6, oval.spotSize / 40 + 0.3);
  const kerbWidth = Math.min(9, Math.max(3, oval.spotSize / 7));
  const spots = oval.spots.filter(({ distance }) => distance > 0);
  const line = oval.spots.filter(({ distance }) => distance === 0);
  const outlines = (/** @type {typeof spots} */ some, /** @type {number} */ inset) =>
    some.map(({ distance, lane }) => oval.outline(distance, lane, inset)).join("");
  const tiles = outlines(spots, gap * 2.4);
  return svg`<g class="loop-track" aria-hidden="true">
    ${ring(oval, oval.radius + 1, "loop-asphalt")}
    <path class="loop-spots rim" d=${tiles} stroke-width=${gap * 2.6}></path>
    <path class="loop-spots" d=${tiles} stroke-width=${gap * 1.3}></path>
    <path class="loop-line" d=${outlines(line, 0)}></path>
    <path class="loop-chequers" d=${chequers(oval)}></path>
    <path class="loop-line-spots" d=${outlines(line, 0)} stroke-width=${gap * 1.5}></path>
    ${chevrons(oval)}
    ${ring(oval, oval.pitRadius - kerbWidth, "loop-grass")}
    ${kerb(oval, oval.radius + kerbWidth * 0.6, kerbWidth)}
    ${kerb(oval, oval.pitRadius - kerbWidth * 0.6, kerbWidth * 0.8)}
  </g>`;
}

/** Marks whole rows, such as the grid or a row that is shut. @param {Oval} oval @param {number[]} rows @param {string} kind */
export function markRows(oval, rows, kind) {
  const spots = oval.spots.filter(({ distance }) => rows.includes(distance));
  return svg`<path class=${kind} d=${spots.map(({ distance, lane }) => oval.outline(distance, lane, 2)).join("")}></path>`;
}
