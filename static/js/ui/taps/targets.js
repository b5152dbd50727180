// What can be tapped, where it is, and what a tap on it would mean.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{element: Element, meaning: string, box: Box}} Target */

const CONTROLS = "button, a[href], input, select, summary, label, [role=button]";

/** A control means what it says, less the figures that tick on it, unless `data-meaning` says otherwise. @param {Element} element */
const meaningOf = (element) =>
  element.getAttribute("data-meaning") ??
  (element.getAttribute("aria-label") ?? element.textContent).replace(/[\p{Nd}\s]/gu, "");

/** @param {Element} element @returns {Target} */
const targetOf = (element) => ({
  element,
  meaning: meaningOf(element),
  box: element.getBoundingClientRect(),
});

/** @param {Target | null} one @param {Target | null} other */
export const same = (one, other) => one?.element === other?.element && one?.meaning === other?.meaning;

/** @param {Point} point */
const uppermost = ({ x, y }) => document.elementsFromPoint(x, y).find((each) => !each.matches(".shield"));

/** A dialog counts, since a tap beside it closes it. @param {Point} point */
export function targetAt(point) {
  const element = uppermost(point)?.closest(`${CONTROLS}, dialog`);
  return element ? targetOf(element) : null;
}

/** @param {Box} box @param {Point} point */
export const holds = (box, { x, y }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

/** @param {Box} one @param {Box} other @returns {Box | null} */
function overlap(one, other) {
  const [left, right] = [Math.max(one.left, other.left), Math.min(one.right, other.right)];
  const [top, bottom] = [Math.max(one.top, other.top), Math.min(one.bottom, other.bottom)];
  return left < right && top < bottom ? { left, top, right, bottom } : null;
}

/** @param {Target} one @param {Target | undefined} other */
const unchanged = (one, other) =>
  other !== undefined &&
  same(one, other) &&
  one.box.left === other.box.left &&
  one.box.top === other.box.top &&
  one.box.right === other.box.right &&
  one.box.bottom === other.box.bottom;

/** @param {Target} target */
const inReach = ({ element, box }) =>
  box.right - box.left > 1 &&
  element.contains(uppermost({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 }) ?? null);

/** Looks over the controls again and again, to find where one has taken another's place. */
export class Survey {
  /** @type {Target[]} */
  #all = [];
  /** @type {Target[]} */
  #inReach = [];

  /** Since the last look. @returns {Box[]} */
  swaps() {
    const all = [...document.querySelectorAll(CONTROLS)].map(targetOf);
    if (all.length === this.#all.length && all.every((each, n) => unchanged(each, this.#all[n]))) return [];
    const [before, now] = [this.#inReach, all.filter(inReach)];
    [this.#all, this.#inReach] = [all, now];
    const gone = before.filter((old) => !now.some((each) => unchanged(old, each)));
    const come = now.filter((each) => !before.some((old) => unchanged(old, each)));
    return gone.flatMap((old) =>
      come.flatMap((each) => (same(old, each) ? [] : (overlap(old.box, each.box) ?? []))),
    );
  }
}
