// A room with betting, on one phone. A fan gets the race card as their screen, and a driver as a sheet over the board.

import { html, nothing } from "../../lit.js";
import { keepKeys, keysOf } from "../../room/keys.js";
import { lazy } from "../../room/lazy.js";
import { isNumbered, whyNumbered } from "../../room/numbered.js";
import { countdown } from "../../room/widgets/countdown.js";
import { icon } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { announce, toast } from "../../ui/notices.js";
import { code, topDialog } from "../../ui/page.js";
import { buzz, playSound } from "../../ui/sound.js";
import { sentence, verbatim } from "../../ui/text.js";
import { sentences, t } from "../../ui/words.js";
import { ownStands } from "../own.js";
import { card, coins, heading, whoAndPurse } from "./card.js";
import { driveButton, takeUpSeat } from "./driving.js";
import { verdict } from "./outcome.js";
import { momentOf, purseOf } from "./purse.js";

/** @import { Context } from "../../room/board.js" */
/** @import { Purse } from "./purse.js" */

export const styles = ["night/guest.css", "night/slip.css", "watch/ranking.css"];
export const words = ["guest"];

const door = lazy(() => import("../host/knock.js"));

const BUZZ = [60, 40, 60];

const newGuest = () => ({
  /** A fan who has asked for the board, until betting next opens. */
  watchesBoard: false,
  wantsPurse: false,
  inside: false,
  /** The name asked for, until the stands have given one. */
  typed: "",
  /** The last race seen under way, and whether this device drove in it. */
  seen: { race: 0, drove: false },
  moment: "",
  closeSheet: /** @type {(() => void) | null} */ (null),
});

/** Seats change hands as a race ends, but its result is shown to those who drove it. @param {Context} ctx */
function drives(ctx) {
  const { view, mine } = ctx;
  const guest = ctx.keep(newGuest);
  const seated = view.seats.some(({ id, waiting }) => mine.includes(id) && !(waiting && view.racing));
  if (view.racing) guest.seen = { race: view.race, drove: seated };
  return view.table && view.race - 1 === guest.seen.race ? guest.seen.drove : seated;
}

/** The host stays with the board, where the controls are. @param {Context} ctx */
const sitsInStands = (ctx) => !drives(ctx) && !ctx.isHost;

/** Whether the race card is this device's screen. @param {Context} ctx */
export function hasCard(ctx) {
  // Until the stands have answered, so that a reload does not flash the board.
  if (!ownStands(ctx).tote) return !ctx.mine.length && Boolean(keysOf(code).watching && ownStands(ctx).token);
  return sitsInStands(ctx) && purseOf(ctx) !== null && !ctx.keep(newGuest).watchesBoard;
}

/** @param {Context} ctx */
export const hasPurse = (ctx) => purseOf(ctx) !== null;

/** Whether a newcomer's name buys a purse and not a seat. @param {Context} ctx @param {boolean} seatOnOffer */
export const joinsStands = (ctx, seatOnOffer) =>
  ctx.view.options.rotate || !seatOnOffer || ctx.keep(newGuest).wantsPurse;

export const invitation = () => t("fan-invitation");

/** @param {Context} ctx @param {string} name */
export function join(ctx, name) {
  ctx.keep(newGuest).typed = name.trim();
  return ownStands(ctx).join(name);
}

/** In place of the join form, for someone who waits at the door or was turned away. @param {Context} ctx */
export function outside(ctx) {
  const { account } = ownStands(ctx);
  return account && account.state !== "in" ? (door(ctx)?.doorstep(ctx, account) ?? nothing) : null;
}

/** @param {Context} ctx @param {boolean} on */
function watchBoard(ctx, on) {
  ctx.keep(newGuest).watchesBoard = on;
  ctx.redraw();
}

/** @param {Context} ctx */
export function fanScreen(ctx) {
  const purse = purseOf(ctx);
  if (!purse) return nothing;
  const isBetting = momentOf(ctx, purse) === "betting";
  const elsewhere = html`<div class="fan-ways">
    ${driveButton(ctx, purse)}
    <button class="button" @click=${() => watchBoard(ctx, true)}>${icon("eye")} ${t("fan-see-board")}</button>
  </div>`;
  return html`<div class="fan">
    ${whoAndPurse(ctx, purse)}
    <div class="fan-now"><h2>${sentence(heading(ctx, purse))}</h2>${countdown(ctx, "bet_time")}</div>
    ${card(ctx, purse)}${isBetting ? nothing : elsewhere}
  </div>`;
}

/** For a fan who has come before the host has begun the evening. @param {Context} ctx */
export function earlyWelcome(ctx) {
  const purse = purseOf(ctx);
  if (!purse || ctx.me) return nothing;
  return html`<section class="panel stack">
    <p><b>${verbatim(purse.account.name)}</b> <span class="muted">${t("fan-opens-soon")}</span></p>
    ${driveButton(ctx, purse)}
  </section>`;
}

/** @param {Context} ctx */
function openSheet(ctx) {
  const guest = ctx.keep(newGuest);
  const body = () => {
    const purse = purseOf(ctx);
    // The sheet covers the page's own word of a pause.
    const pause = ctx.view.paused ? html`<p class="caution">${t("strip-paused")}</p>` : nothing;
    return purse && html`<div class="fan">${whoAndPurse(ctx, purse)}${pause}${card(ctx, purse)}</div>`;
  };
  const title = () => t(ctx.view.betting?.open ? "fan-now-betting" : "fan-sheet");
  const onClose = () => {
    guest.closeSheet = null;
  };
  guest.closeSheet ??= openDialog(title, body, { onClose });
}

/** Betting calls for a fan as a turn does for a driver, and the close hands a driver back their board. @param {Context} ctx @param {Purse} purse */
function noticeMoment(ctx, purse) {
  const [guest, moment] = [ctx.keep(newGuest), momentOf(ctx, purse)];
  const before = guest.moment;
  guest.moment = moment;
  if (moment === before) return;
  if (before === "betting" || moment === "waiting") guest.closeSheet?.();
  if (moment === "betting") {
    guest.watchesBoard = false;
    playSound("turn");
    buzz(BUZZ);
    announce(t("fan-now-betting"));
    // A host who does not drive may be busy at the desk, and an offer may be half made.
    if (drives(ctx) && !topDialog()) queueMicrotask(() => openSheet(ctx));
  } else if (before === "running" && purse.tote.payout) {
    announce(sentences(...verdict(ctx, purse)));
    if (purse.account.won && sitsInStands(ctx)) playSound("coin");
  }
}

/** Before each drawing. @param {Context} ctx */
export function keepUp(ctx) {
  const purse = purseOf(ctx);
  const guest = ctx.keep(newGuest);
  // Whoever is turned out is told so, on the join screen.
  if (!ctx.mine.length && guest.inside !== Boolean(purse)) keepKeys(code, { watching: Boolean(purse) });
  guest.inside = Boolean(purse);
  if (!purse) return;
  if (guest.typed && isNumbered(guest.typed, purse.account.name))
    toast(whyNumbered(guest.typed, purse.account.name), "news");
  guest.typed = "";
  takeUpSeat(ctx, purse);
  noticeMoment(ctx, purse);
}

/** @param {Context} ctx */
function askForPurse(ctx) {
  ctx.keep(newGuest).wantsPurse = true;
  keepKeys(code, { watching: false });
  ctx.redraw();
}

/** Good news is told on the bar itself, as a driver may never open their card. @param {Context} ctx @param {Purse} purse */
function barLabel(ctx, purse) {
  const moment = momentOf(ctx, purse);
  if (moment === "paid" && purse.account.won && purse.tote.payout?.winner) return verdict(ctx, purse)[0];
  if (moment === "over" && purse.account.place === 1) return t("bet-champion-you");
  return t(moment === "betting" ? "fan-now-betting" : "fan-sheet");
}

/** Under the board: the way to the race card. A driver gets the room back while the race runs. @param {Context} ctx */
export function purseBar(ctx) {
  const purse = purseOf(ctx);
  const row = (/** @type {unknown} */ lead, /** @type {string} */ label, /** @type {() => void} */ act) =>
    html`<div class="purse-bar ${ctx.view.betting?.open ? "open" : ""}">
      ${lead}<button class="button" @click=${act}>${sentence(label)}</button>${countdown(ctx, "bet_time")}
    </div>`;
  if (!purse)
    return ownStands(ctx).tote && !ctx.me
      ? row(nothing, t("fan-get-purse"), () => askForPurse(ctx))
      : nothing;
  const moment = momentOf(ctx, purse);
  if (drives(ctx) && ctx.view.racing && moment !== "betting") return nothing;
  const toCard = () => (sitsInStands(ctx) ? watchBoard(ctx, false) : openSheet(ctx));
  return row(coins(ctx, purse), barLabel(ctx, purse), toCard);
}
