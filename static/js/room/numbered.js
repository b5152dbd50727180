// A name that looks like someone else's comes back from the server with a number after it.

import { t } from "../ui/words.js";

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
  const name = given.replace(/ (\d+)$/, "\u00a0$1");
  return /^(paul\W*)?(the\W*)?(ghost\W*(racer)?)?$/i.test(typed)
    ? t("numbered-ghost", { name })
    : t("numbered", { typed, name });
}
