// When something happened, in the reader's own time.

import { current } from "../ui/catalogue.js";
import { isolate } from "../ui/words.js";

/** @typedef {{ended_at: number}} Dated */

/** @param {Dated} dated */
const dateOf = (dated) => new Date(dated.ended_at * 1000);

/** "Thu, Dec 24", with the year unless it is this one. @param {Dated} dated */
export function dayOf(dated) {
  const date = dateOf(dated);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(current.locale, { weekday: "short", day: "numeric", month: "short", year });
}

/** "12/24", for a chart's axis, which runs left to right in any language. @param {Dated} dated */
export const shortDayOf = (dated) =>
  isolate(dateOf(dated).toLocaleDateString(current.locale, { day: "numeric", month: "numeric" }));
