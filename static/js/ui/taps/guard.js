// A control does not take a tap that was aimed at something else.
//
// - A double tap is one tap, except on a field or a control marked `data-taps="quick"`.
// - A run of taps on one place does not carry over to whatever comes up there. It has to pause first,
//   and for longer on the main button, which people tap without looking.
// - A control that takes another's place, through no act of the player's, gives the finger time to stop.

import { onLanguage } from "../catalogue.js";
import { toast } from "../notices.js";
import { t } from "../words.js";
import { isShielded, keepOnTop, lowerShields, shield } from "./shields.js";
import { holds, Survey, same, targetAt } from "./targets.js";

/** @import { Box, Point, Target } from "./targets.js" */

/**
 * Taps on one place, all aimed at what the first one hit.
 * @typedef {object} Run
 * @property {Target | null} aim
 * @property {Point} point of the latest
 * @property {number} at
 * @property {number} taps
 * @property {number} beat the time between the last two
 * @property {number} wasted how many found something else there
 */

const DOUBLE_TAP_MS = 400;
const REACTION_MS = 500;
/** Taps further apart than this are no run. */
const SLOWEST_BEAT_MS = 1500;
/** What ends a run that is made without looking. */
const PAUSE_MS = 1000;
const FINGER_PX = 32;
const WASTED_BEFORE_TELLING = 4;
const QUICK = "[data-taps=quick], dialog, select, input:not([type=checkbox], [type=radio], [type=file])";

const survey = new Survey();
/** @type {Run | null} */
let run = null;
/** When the player last did anything that may change the page. */
let acted = -Infinity;
/** Whether the press under way began on a shield. */
let blind = false;
let looking = 0;
let [redrawn, shifted] = [false, false];

/** @param {Run} run @returns {Box} */
function placeOf({ aim, point: { x, y } }) {
  const own = aim && !aim.element.matches("dialog") ? aim.box : { left: x, top: y, right: x, bottom: y };
  return {
    left: Math.min(own.left, x - FINGER_PX),
    top: Math.min(own.top, y - FINGER_PX),
    right: Math.max(own.right, x + FINGER_PX),
    bottom: Math.max(own.bottom, y + FINGER_PX),
  };
}

/** When the run counts as over, unless it goes on. @param {Run} run */
function endOf({ aim, at, taps, beat }) {
  if (taps > 2) return at + Math.max(PAUSE_MS, beat * 1.5);
  return at + (aim?.element.matches(".main-button") ? PAUSE_MS : DOUBLE_TAP_MS);
}

/** Whether something else has come up under a run of taps. If so, its place is shielded. */
function protectRun() {
  if (!run || performance.now() > endOf(run) + SLOWEST_BEAT_MS) return false;
  const overtaken = !same(run.aim, targetAt(run.point));
  if (overtaken && !isShielded(run.point, endOf(run) - 1)) shield(placeOf(run), endOf(run));
  return overtaken;
}

function look() {
  cancelAnimationFrame(looking);
  const [now, swaps] = [performance.now(), survey.swaps()];
  if (redrawn && !shifted && now - acted > REACTION_MS)
    for (const box of swaps) shield(box, now + REACTION_MS);
  if (redrawn) protectRun();
  [looking, redrawn, shifted] = [0, false, false];
}

function lookSoon() {
  looking ||= requestAnimationFrame(look);
}

/** @param {MouseEvent} event @param {boolean} heeded */
function noteTap({ clientX: x, clientY: y, timeStamp: at }, heeded) {
  const point = { x, y };
  const aim = heeded ? targetAt(point) : null;
  const before = run && at - run.at < SLOWEST_BEAT_MS && holds(placeOf(run), point) ? run : null;
  run =
    before && (!heeded || same(before.aim, aim))
      ? { ...before, point, at, taps: before.taps + 1, beat: at - before.at }
      : { aim, point, at, taps: 1, beat: 0, wasted: 0 };
  // Whoever taps clear of the shields is looking at the screen.
  if (heeded) lowerShields();
  if (aim && !aim.element.matches(QUICK)) shield(aim.box, at + DOUBLE_TAP_MS);
  if (!heeded && protectRun() && ++run.wasted === WASTED_BEFORE_TELLING) toast(t("tapping-blindly"), "news");
}

/** @param {PointerEvent} event */
function onPress(event) {
  if (looking) look();
  blind = isShielded({ x: event.clientX, y: event.clientY }, event.timeStamp);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A key, a screen reader and a script all name their control, and cannot miss.
  const tapped = event.isTrusted && event.detail > 0;
  const ignored = tapped && (blind || /** @type {Element} */ (event.target).matches(".shield"));
  blind = false;
  // A label hands its click on to its field, as a second event of the same moment.
  if (tapped && event.timeStamp !== run?.at) noteTap(event, !ignored);
  if (ignored) swallow(event);
  else acted = performance.now();
}

/** A key that is held down presses a button once. @param {KeyboardEvent} event */
function onKey(event) {
  const button = /** @type {Element} */ (event.target).closest?.("button");
  if (event.repeat && event.key === "Enter" && button && !button.matches(QUICK)) swallow(event);
  else acted = performance.now();
}

export function guardTaps() {
  new MutationObserver(() => {
    redrawn = true;
    keepOnTop();
    lookSoon();
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open", "hidden", "class", "aria-label", "data-meaning"],
  });
  const onShift = () => {
    shifted = true;
    lookSoon();
  };
  for (const type of ["scroll", "resize"]) addEventListener(type, onShift, { capture: true, passive: true });
  addEventListener("animationend", lookSoon, true);
  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", (event) => blind && swallow(event), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  // Every label changes, and the player asked for that.
  onLanguage(() => {
    acted = performance.now();
  });
}
