// The table in one sentence.

import { t } from "../ui/words.js";

/** @import { Results, View } from "../contract.js" */

const MOST_NAMED = 3;

/** Not so if tonight was rained off, or has been struck out. @param {Results} results @param {View} view */
export const endsWithTonight = ({ evenings }, { race, table }) =>
  (evenings.at(-1)?.last_race ?? 0) >= race - (table?.race ?? 0);

/** Who leads, or who won: this season, or the last if this one is empty. @param {Results} results @param {boolean} moved just now */
export function headline({ season, table, evenings, honours }, moved) {
  const title = honours.find((each) => each.season === (table.length ? season : season - 1));
  if (title?.champions.length) {
    const names = title.champions.map(({ name }) => name);
    return t("club-champions", { names, count: names.length, season: title.season });
  }
  const leaders = table.filter(({ place }) => place === 1);
  if (!leaders.length) return t("club-table-empty");
  if (leaders.length > MOST_NAMED) return t("club-level", { count: leaders.length });
  const overtook = moved && evenings.length > 1 && leaders.every((row) => row.place_before !== 1);
  const names = leaders.map(({ name }) => name);
  return t(overtook ? "club-takes-lead" : "club-leads", { names, count: names.length });
}
