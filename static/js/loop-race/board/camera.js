// How close to come to a field whose spots are small, and where to look.

/** @import { Point } from "./oval.js" */

/**
 * `tap`: the spots have to be hit with a finger. `move`: they are someone else's move.
 * `pack`: they are every car, and nobody can pan, so all must stay in the picture.
 * @typedef {"tap" | "move" | "pack"} Shot
 */

// Sizes of a spot, in pixels: below which numbers cannot be read, below which taps go astray, and ideal.
const [UNREADABLE, TOO_SMALL] = [20, 26];
export const TAPPABLE = 44;
/** How much of the picture the spots may fill. */
const FILL = 0.85;
/** A few fixed lenses, so that the picture does not breathe at every move. */
const LENSES = [2, 1.5];

/**
 * The middle of some points, and how many boxes across they are.
 * @param {Point[]} points @param {{width: number, height: number}} box
 */
export function frame(points, box) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    middle: { x: (left + right) / 2, y: (top + bottom) / 2 },
    spread: Math.max((right - left) / box.width, (bottom - top) / box.height),
  };
}

/** Both sizes are those of the whole field in view. @param {Shot} shot @param {number} spotSize @param {number} spread */
export function zoomFor(shot, spotSize, spread) {
  if (spotSize >= (shot === "move" ? UNREADABLE : TOO_SMALL)) return 1;
  if (shot === "pack") return LENSES.find((zoom) => zoom * spread <= FILL) ?? 1;
  return Math.max(TOO_SMALL / spotSize, Math.min(TAPPABLE / spotSize, FILL / spread));
}
