// How far the evening has come, in a few words.

/** @param {import("../board.js").View} view */
export function progress({ phase, racing, races_counted: done, options: { races } }) {
  if (phase !== "playing") return phase === "lobby" ? "Lobby" : "Finished";
  if (!racing) return races ? `${done} of ${races} raced` : `${done} raced`;
  return `Race ${done + 1}${races ? ` of ${races}` : ""}`;
}
