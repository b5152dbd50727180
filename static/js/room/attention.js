// Getting a player's attention. An iPhone on silent neither chimes nor buzzes, so the eye has to do.

import { announce, toast } from "../ui/notices.js";
import { byId, spellCode, topDialog } from "../ui/page.js";
import { buzz, playSound } from "../ui/sound.js";
import { t } from "../ui/words.js";
import { stayAwake } from "./awake.js";
import { titleOf } from "./games.js";
import { whose } from "./widgets/seat.js";

/** @import { Context } from "./board.js" */

const BUZZ = [90, 60, 90];
/** A player who has not touched the screen by now has not seen its frame light up. */
const UNNOTICED_MS = 2500;

/** The seat whose turn was last called, or `seated`. @type {string | null} */
let called = null;
/** What the top bar says, once it does. */
let words = "";
let nudge = 0;

/** They shrink until they fit, whatever the language and the name. */
function showWords() {
  const bar = byId("nudge");
  bar.textContent = words;
  bar.style.removeProperty("--fit");
  if (bar.scrollWidth > bar.clientWidth)
    bar.style.setProperty("--fit", `${(0.95 * bar.clientWidth) / bar.scrollWidth}`);
}

/** Words across the top bar, until the player stirs. */
function nudgeSoon(wanted = false) {
  clearTimeout(nudge);
  byId("nudge").textContent = "";
  if (wanted) nudge = setTimeout(showWords, UNNOTICED_MS);
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => nudgeSoon());

/**
 * The tab's title, a lit frame, and a chime and a buzz as the turn comes round.
 * @param {Context} ctx @param {boolean} seated out of the queue, which is worth as much as a turn
 */
export function callAttention(ctx, seated) {
  const seat = ctx.myTurn ? ctx.seat(ctx.view.table?.to_act) : undefined;
  const due = seat && !seat.auto_roll && !seat.stand_in ? seat.id : seated ? "seated" : null;
  const call = { call: seated ? "seat" : whose(ctx), who: ctx.name(due) };
  words = t("attention", call);
  const title = `${due ? `${words} · ` : ""}${titleOf(ctx.view.game)} · ${ctx.view.club?.name ?? spellCode(ctx.view.code)}`;
  // On a device that is passed round, it is always somebody's turn.
  const lit = due !== null && !ctx.view.options.one_device;
  if (title !== document.title) document.title = title;
  document.body.classList.toggle("your-turn", lit);
  if (due !== called) nudgeSoon(lit);
  else if (byId("nudge").textContent && byId("nudge").textContent !== words) showWords();
  if (due && due !== called) {
    // A dialog may be covering the board's own cue.
    if (topDialog()) toast(t("attention-said", call), "call");
    else announce(t("attention-said", call));
    playSound("turn");
    buzz(BUZZ);
  }
  called = due;
  stayAwake(ctx.view.racing);
}
