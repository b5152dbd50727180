// Getting a player's attention. An iPhone on silent neither chimes nor buzzes, so the eye has to do.

import { announce, toast } from "../ui/notices.js";
import { byId, spellCode, topDialog } from "../ui/page.js";
import { playSound } from "../ui/sound.js";
import { stayAwake } from "./awake.js";
import { TITLES } from "./games.js";

/** @import { Context } from "./board.js" */

const BUZZ = [90, 60, 90];
/** A player who has not touched the screen by now has not seen its frame light up. */
const UNNOTICED_MS = 2500;

/** The seat whose turn was last called, or the news. @type {string | null} */
let called = null;
let nudge = 0;

/** Words across the top bar, until the player stirs. @param {string} [call] */
function nudgeSoon(call) {
  clearTimeout(nudge);
  byId("nudge").textContent = "";
  if (call) nudge = setTimeout(() => byId("nudge").append(call), UNNOTICED_MS);
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => nudgeSoon());

/**
 * The tab's title, a lit frame, and a chime and a buzz as the turn comes round.
 * @param {Context} ctx @param {string} [news] that is worth as much as a turn
 */
export function callAttention(ctx, news) {
  const seat = ctx.myTurn ? ctx.seat(ctx.view.table?.to_act) : undefined;
  const due = seat && !seat.auto_roll && !seat.stand_in ? seat.id : (news ?? null);
  const call = news ?? (ctx.mine.length > 1 ? `${ctx.name(due)}’s turn` : "Your turn");
  const title = `${due ? `${call} · ` : ""}${TITLES[ctx.view.game]} · ${spellCode(ctx.view.code)}`;
  // On a device that is passed round, it is always somebody's turn.
  const lit = due !== null && !ctx.view.options.one_device;
  if (title !== document.title) document.title = title;
  document.body.classList.toggle("your-turn", lit);
  if (due !== called) nudgeSoon(lit ? call : undefined);
  if (due && due !== called) {
    // A dialog may be covering the board's own cue.
    if (topDialog()) toast(`${call}.`, "call");
    else announce(`${call}.`);
    playSound("turn");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
  }
  called = due;
  stayAwake(ctx.view.racing);
}
