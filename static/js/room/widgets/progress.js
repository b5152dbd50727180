// How far the evening has come, in a few words.

/** A race that does not count keeps its number, and makes the evening one longer. @param {import("../board.js").View} view */
export function progress({ phase, racing, table, races_counted: counted, options: { races } }) {
  if (phase !== "playing" || !table) return phase === "lobby" ? "Lobby" : "Finished";
  const done = racing ? table.race - 1 : table.race;
  const ofAll = races ? ` of ${done + Math.max(1, races - counted)}` : "";
  return racing ? `Race ${table.race}${ofAll}` : `${done}${ofAll} raced`;
}

/**
 * One of a room's races, under the number that it had on the board.
 * @param {{evening: number, number: number}} race @param {{evening: number}[]} all
 */
export const raceName = ({ evening, number }, all) =>
  all.some((other) => other.evening > 1) ? `Race ${number} of evening ${evening}` : `Race ${number}`;
