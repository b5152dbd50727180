// A name that looks like someone else's comes back from the server with a number after it.

import { isolate } from "../ui/text.js";

/** @param {string} name */
const bare = (name) => name.normalize("NFC").replace(/[\p{C}\s]/gu, "");

/** @param {string} typed @param {string} given */
export const isNumbered = (typed, given) =>
  bare(given) !== bare(typed) && bare(given.replace(/ \d+$/, "")) === bare(typed);

/** Whether someone who types this may mean that seat. @param {string} typed @param {string} name */
export const isNamesake = (typed, name) =>
  [name, name.replace(/ \d+$/, "")].some(
    (each) => bare(each).localeCompare(bare(typed), "en", { sensitivity: "base" }) === 0,
  );

/** @param {string} typed @param {string} given */
export function whyNumbered(typed, given) {
  const reason = /^(paul\W*)?(the\W*)?(ghost\W*(racer)?)?$/i.test(typed)
    ? "That name is the Ghost Racer’s"
    : `Someone here has a name like ${isolate(typed)}`;
  return `${reason}, so you are ${isolate(given.replace(/ (\d+)$/, "\u00a0$1"))}.`;
}
