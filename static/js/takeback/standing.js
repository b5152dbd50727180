// Which of a race's records still count.

import { ofType } from "../room/events.js";

/**
 * Those that no takeback has undone.
 * @template {{seq: number, events: import("../room/board.js").GameEvent[]}} Record
 * @param {Record[]} records in the log's order
 */
export function standing(records) {
  /** @type {Record[]} */
  let kept = [];
  for (const record of records) {
    const [takenBack] = ofType(record.events, "move_taken_back");
    if (takenBack) kept = kept.filter(({ seq }) => seq < takenBack.seq);
    kept.push(record);
  }
  return kept;
}
