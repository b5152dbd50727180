// How each day's puzzle went, in this browser.

import { recall, remember } from "../ui/memory.js";
import { dayAfter, today } from "./days.js";

/** @import { Progress } from "./sitting.js" */

/**
 * Only a puzzle that was solved `on-time` counts toward the streak.
 * @typedef {{misses: number, hints: number, solved?: "on-time" | "late", progress?: Progress}} Result
 */

const results = () => recall("puzzles", /** @type {Record<string, Result | undefined>} */ ({}));

/** @param {string} day @returns {Result} */
export const resultOf = (day) => results()[day] ?? { misses: 0, hints: 0 };

/** Once it is solved, playing it again changes nothing. @param {string} day @param {(sofar: Result) => Partial<Result>} change */
export function note(day, change) {
  const sofar = resultOf(day);
  if (!sofar.solved) remember("puzzles", { ...results(), [day]: { ...sofar, ...change(sofar) } });
}

/** Days in a row, up to today. It stands until a whole day has been missed. */
export function streak() {
  const all = results();
  const kept = (/** @type {string} */ day) => all[day]?.solved === "on-time";
  const last = kept(today()) ? today() : dayAfter(today(), -1);
  let days = 0;
  while (kept(dayAfter(last, -days))) days++;
  return days;
}
