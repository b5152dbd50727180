// The results, for a page that follows the room. They are not in the view, so they are fetched when it hints at a change.

import { everyone } from "../room/everyone.js";
import { api } from "../ui/api.js";
import { code } from "../ui/page.js";

/** @import { Results } from "../contract.js" */
/** @import { Context } from "../room/board.js" */

const RETRY_MS = 8000;
const STALE_SECONDS = 6 * 3600;

/** @type {Results | null} */
let results = null;
/** What they were last asked for on, and what those in hand go with. */
let [asked, answered] = ["", ""];
/** Changes that leave no mark on the view. */
let corrections = 0;

/** @param {import("../room/connection.js").Connection} connection */
export function followCorrections(connection) {
  connection.on("welcome", () => corrections++);
  connection.on("update", ({ events }) => {
    if (events.some(({ type }) => type === "evening_struck" || type === "members_merged")) corrections++;
  });
}

/** For drawing: null until they come, which redraws. After a correction the old ones stay meanwhile. @param {Context} ctx */
export function resultsFor(ctx) {
  const { view } = ctx;
  // An evening whose last roll is undone ends twice with the same race, but on another turn.
  const ending = view.phase === "playing" || [view.race, view.table?.turn];
  const moment = JSON.stringify([view.phase, ending, view.club?.season]);
  const names = everyone(view).map(({ name }) => name);
  const occasion = JSON.stringify([moment, corrections, names.sort()]);
  if (occasion !== asked) {
    asked = occasion;
    api(`/rooms/${code}/results`).then(
      (answer) => {
        if (asked === occasion) [results, answered] = [answer, moment];
        ctx.redraw();
      },
      ({ code: why }) => {
        if (why === "unknown_room" || why === "room_expired") return;
        setTimeout(() => {
          if (asked === occasion) asked = "";
          ctx.redraw();
        }, RETRY_MS);
      },
    );
  }
  return answered === moment ? results : null;
}

/** @param {number} time in seconds since 1970 */
export const isLongAgo = (time) => Date.now() / 1000 - time > STALE_SECONDS;

/** Whether the last evening ended so long ago that whoever comes now has come for the next. @param {Results | null} known */
export function isLongOver(known) {
  const times = known
    ? [...known.evenings, ...known.struck, ...known.honours].map((each) => each.ended_at)
    : [];
  return times.length > 0 && isLongAgo(Math.max(...times));
}
