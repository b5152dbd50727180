// How far the evening has come, in a few words.

import { t } from "../../ui/words.js";

/** A race that does not count keeps its number, and makes the evening one longer. @param {import("../board.js").View} view */
export function progress({ phase, racing, table, races_counted: counted, options: { races } }) {
  if (phase !== "playing" || !table) return t(phase === "lobby" ? "progress-lobby" : "progress-finished");
  const done = racing ? table.race - 1 : table.race;
  if (!races) return racing ? t("race-name", { race: table.race }) : t("progress-raced", { count: done });
  const all = done + Math.max(1, races - counted);
  return racing
    ? t("progress-race-of", { race: table.race, races: all })
    : t("progress-raced-of", { count: done, races: all });
}

/**
 * One of a room's races, under the number that it had on the board.
 * @param {{evening: number, number: number}} race @param {{evening: number}[]} all
 */
export const raceName = ({ evening, number }, all) =>
  all.some((other) => other.evening > 1)
    ? t("race-name-evening", { race: number, evening })
    : t("race-name", { race: number });
