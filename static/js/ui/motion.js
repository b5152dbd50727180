// Whether things move: not if the viewer has glued the wheels, which the device's setting does by default.

import { recall, remember } from "./memory.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const wheelsGlued = () => recall("glued", reduced.matches);

const mark = () => document.documentElement.classList.toggle("glued", wheelsGlued());

/** @param {boolean} glued */
export function glueWheels(glued) {
  remember("glued", glued === reduced.matches ? null : glued);
  mark();
}

reduced.addEventListener("change", mark);
mark();
