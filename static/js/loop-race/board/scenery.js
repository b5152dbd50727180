// What stands round the road: floodlights, trees and the crowd.

import { nothing, svg } from "../../lit.js";
import { sprite } from "../../ui/art.js";
import { t } from "../../ui/words.js";

/** @import { Oval } from "./oval.js" */

const CORNERS = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** @param {Oval} oval */
function grandstand(oval) {
  const height = Math.min(oval.ring(oval.radius).y - 14, oval.radius / 5);
  if (oval.upright || height < 22) return nothing;
  const width = height * 3;
  const stands = Math.max(1, Math.round(oval.straight / width));
  const top = oval.height / 2 - oval.radius - 12 - height / 2;
  const line = oval.point(0, oval.field.lanes - 0.5);
  const seats = Array.from(
    { length: stands },
    (_, n) => svg`<g transform="translate(${oval.width / 2 + (n - (stands - 1) / 2) * width} ${top})">
      ${sprite("loop-race/crowd", width, height)}</g>`,
  );
  return svg`<g class="loop-crowd">${seats}</g>
    <text class="loop-sign" x=${line.x} y=${line.y + 12 + height * 0.55} font-size=${height * 0.45}>${t("lr-sign-line")}</text>`;
}

/** @param {Oval} oval */
export function scenery(oval) {
  const { width, height } = oval.ring(oval.radius);
  const size = oval.radius;
  const corners = CORNERS.map(
    ([x, y]) => svg`<g transform="translate(${oval.width / 2} ${oval.height / 2}) scale(${x} ${y})
      translate(${(size - width) / 2} ${(size - height) / 2})">${sprite("loop-race/corner", size)}</g>`,
  );
  return svg`<g aria-hidden="true">${corners}${grandstand(oval)}</g>`;
}
