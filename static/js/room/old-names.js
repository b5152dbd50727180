// A name that has been changed must not linger in the feed, seen or spoken.

import { unsay } from "../ui/notices.js";
import { everyone } from "./everyone.js";

/** @import { Frame } from "./board.js" */
/** @import { RoomContext } from "./context.js" */

/**
 * Call it before the context meets the frame's view. A frame with no events may have skipped any number of records.
 * @param {RoomContext} ctx @param {Frame} frame
 */
export function dropOldNames(ctx, { events, view }) {
  const renamed = events.flatMap((event) => (event.type === "renamed" ? [{ id: event.seat, ...event }] : []));
  if (events.length && !renamed.length) return;
  const named = [...everyone(view), ...renamed];
  // A replay jumps to and fro, and all its frames have today's names.
  const old = ctx.learnNames(named, !events.length && ctx.mode !== "replay");
  if (!old.length) return;
  const hasOldName = (/** @type {string} */ text) => old.some((name) => text.includes(name));
  unsay(hasOldName);
  // Telling a line again mends most. One that took its name from an event or an old table has to go.
  ctx.lines = ctx.lines
    .flatMap((line) => {
      const retold = line.retell ? line.retell() : line;
      return retold ? [{ ...line, ...retold }] : [];
    })
    .filter(({ text }) => !hasOldName(text));
}
