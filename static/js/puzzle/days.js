// Days, as YYYY-MM-DD. A day is the reader's own, so the puzzle changes at their midnight.

import { current } from "../ui/catalogue.js";
import { root } from "../ui/page.js";

/** @param {Date} date */
const dayOf = (date) =>
  new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);

/** Noon, which no change of the clocks moves to another day. @param {string} day */
const noonOf = (day) => new Date(`${day}T12:00`);

export const today = () => dayOf(new Date());

/** @param {string} day @param {number} days */
export function dayAfter(day, days) {
  const date = noonOf(day);
  date.setDate(date.getDate() + days);
  return dayOf(date);
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} [how] */
export const dayName = (day, how = { weekday: "short", day: "numeric", month: "short" }) =>
  noonOf(day).toLocaleDateString(current.locale, {
    ...how,
    ...(day.slice(0, 4) !== today().slice(0, 4) && { year: "numeric" }),
  });

/** @param {string} day */
export const dayUrl = (day) => `${root}/puzzle?date=${day}`;
