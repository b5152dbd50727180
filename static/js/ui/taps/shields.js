// Unseen patches that take the taps on a part of the screen for a moment.
// They are real elements, so that a tap on one also moves no focus and presses nothing down.

import { topDialog } from "../page.js";
import { holds } from "./targets.js";

/** @import { Box, Point } from "./targets.js" */

/** On a busy phone, a tap may be handled well after it was made. */
const REMEMBERED_MS = 1000;

/** @type {{box: Box, until: number}[]} */
let raised = [];

const layer = Object.assign(document.createElement("div"), { className: "shields" });

/** Nothing outside a modal dialog can be hit, so they follow the one on top. */
export function keepOnTop() {
  const home = topDialog() ?? document.body;
  if (layer.childElementCount && layer.parentNode !== home) home.append(layer);
}

/** @param {Box} box @param {number} until on the clock of `performance.now()` */
export function shield(box, until) {
  const now = performance.now();
  raised = [...raised.filter((each) => each.until > now - REMEMBERED_MS), { box, until }];
  if (until <= now) return;
  const patch = Object.assign(document.createElement("div"), { className: "shield" });
  const { left, top, right, bottom } = box;
  patch.style.cssText = `left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
  layer.append(patch);
  keepOnTop();
  setTimeout(() => patch.remove(), Math.ceil(until - now));
}

export function lowerShields() {
  raised = [];
  layer.replaceChildren();
}

/** @param {Point} point @param {number} at */
export const isShielded = (point, at) => raised.some(({ box, until }) => at < until && holds(box, point));
