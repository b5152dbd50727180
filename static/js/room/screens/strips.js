// Under the top bar: a strip for what this device is (watching, queueing, shared), and a callout for what holds play up.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { count, ordinal, sentence } from "../../ui/text.js";
import { avatar, isAway, seatChip } from "../widgets/seat.js";
import { awaySeats, isFull, openJoin, takesNewcomers } from "./join.js";

/** @import { Context, View } from "../board.js" */

/** @param {string} label @param {() => unknown} act */
export const action = (label, act) =>
  html`<button class="button solid" @click=${act}>${sentence(label)}</button>`;

/** @param {string} sign @param {string} text @param {unknown} [more] */
const note = (sign, text, more) =>
  html`<div class="strip">${icon(sign)}<p>${sentence(text)}</p>${more}</div>`;

/** @param {Context} ctx */
function openSwitcher(ctx) {
  openDialog("Who has the device?", (close) =>
    ctx.mine.map((id) => {
      const choose = () => {
        close();
        ctx.actAs(id);
      };
      return html`<button class="menu-item" @click=${choose}>${seatChip(ctx, id)}</button>`;
    }),
  );
}

/** @param {Context} ctx @param {string} me */
function whoseTurn(ctx, me) {
  const toAct = ctx.view.table?.to_act === me;
  return html`<div class="strip whose-turn colour-${ctx.seat(me)?.colour} ${toAct ? "now" : ""}">
    ${avatar(ctx, me)}
    <p class="display">${sentence(toAct ? `${ctx.name(me)}’s turn` : `Playing as ${ctx.name(me)}`)}</p>
    <button class="button square" aria-label="Switch player" @click=${() => openSwitcher(ctx)}>${icon("swap")}</button>
  </div>`;
}

/** @param {Context} ctx */
export function strip(ctx) {
  const { view, me } = ctx;
  if (!me) {
    const others = ctx.spectators - 1;
    const asNewcomer = takesNewcomers(view) && (isFull(view) ? "Queue up" : "Take a seat");
    const wayIn = asNewcomer || (awaySeats(ctx).length > 0 && "Lost your seat?");
    return note(
      "eye",
      others > 0 ? `You are watching, with ${count(others, "other")}` : "You are watching",
      wayIn ? action(wayIn, () => openJoin(ctx)) : nothing,
    );
  }
  if (view.racing && ctx.mine.length > 1) return whoseTurn(ctx, me);
  const place = view.queue.findIndex((seat) => seat.id === me) + 1;
  if (place) return note("clock", `You are ${ordinal(place)} in the queue for a seat`);
  if (view.racing && me === view.host && !view.options.host_plays)
    return note("shield", "You are running the room");
  return view.racing && ctx.seat(me)?.waiting ? note("clock", "You are in from the next race") : nothing;
}

/** @param {Context} ctx @param {View} view as the host saw it */
export const playFor = (ctx, view) =>
  view.table && ctx.send("play_for", { turn: view.table.turn }, view.host);

/** @param {string} text @param {unknown} [actions] @param {string} [kind] */
export const bubble = (text, actions, kind = "") =>
  html`<div class="callout ${kind}"><p>${sentence(text)}</p>${actions}</div>`;

/** @param {Context} ctx */
export function callout(ctx) {
  const { view } = ctx;
  const replaced = ctx.mine.find((id) => ctx.seat(id)?.stand_in);
  if (replaced) {
    const whom = ctx.mine.length > 1 ? ctx.name(replaced) : "you";
    return bubble(
      `A bot is driving for ${whom}.`,
      action("I’m back", () => ctx.send("back", {}, replaced)),
    );
  }
  if (view.paused) {
    const resume = () => ctx.send("pause", { paused: false }, view.host);
    return bubble("Paused: clocks and bots wait.", ctx.isHost ? action("Resume", resume) : nothing);
  }
  const late = view.racing ? ctx.seat(view.table?.to_act) : undefined;
  if (!late || !ctx.isHost || !view.can_play_for || !isAway(ctx, late) || late.stand_in || late.auto_roll)
    return nothing;
  return bubble(
    `${ctx.name(late.id)} is away.`,
    html`${action("Play this turn", () => playFor(ctx, view))}
      ${action("Send a bot", () => ctx.send("stand_in", { seat: late.id }, view.host))}`,
    "passing",
  );
}
