// Getting a player's attention, and keeping the screen on.

import { announce, toast } from "../ui/notices.js";
import { spellCode } from "../ui/page.js";
import { playSound } from "../ui/sound.js";
import { TITLES } from "./games.js";

/** @import { Context } from "./board.js" */

const BUZZ = [90, 60, 90];

/** The seat whose turn was last called. @type {string | null} */
let called = null;
/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;

/** Browsers drop the lock when the page is hidden, so it is asked for again. @param {boolean} wanted */
export function stayAwake(wanted) {
  if (wanted && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}

/** The tab's title, and a chime and a buzz as the turn comes round. @param {Context} ctx */
export function callAttention(ctx) {
  const seat = ctx.myTurn ? ctx.seat(ctx.view.table.to_act) : undefined;
  const due = seat && !seat.auto_roll && !seat.stand_in ? seat.id : null;
  const call = ctx.mine.length > 1 ? `${ctx.name(due)}’s turn` : "Your turn";
  const title = `${due ? `${call} · ` : ""}${TITLES[ctx.view.game]} · ${spellCode(ctx.view.code)}`;
  if (title !== document.title) document.title = title;
  if (due && due !== called) {
    // A dialog may be covering the board's own cue.
    if (document.querySelector("dialog[open]")) toast(`${call}.`, "call");
    else announce(`${call}.`);
    playSound("turn");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
  }
  called = due;
  stayAwake(ctx.view.racing);
}
