// Under the top bar: a strip for what this device is (watching, queueing, shared), and a callout for what holds play up.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { clubTools } from "../club.js";
import { guestTools, hostTools } from "../night.js";
import { avatar, isAway, seatChip, whose } from "../widgets/seat.js";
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
  openDialog(
    () => t("strip-switch-title"),
    (close) =>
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
    <p class="display">${sentence(t(toAct ? "strip-turn" : "strip-playing-as", { who: ctx.name(me) }))}</p>
    <button class="button square" aria-label=${t("strip-switch")} @click=${() => openSwitcher(ctx)}>${icon("swap")}</button>
  </div>`;
}

/** @param {Context} ctx */
export function strip(ctx) {
  const { view, me } = ctx;
  if (!me) {
    // A fan asks to drive from their race card, and keeps their purse.
    if (guestTools(ctx)?.hasPurse(ctx)) return nothing;
    const others = Math.max(0, ctx.spectators - 1);
    const seatFirst = !(view.options.bet_time && view.options.rotate);
    const asNewcomer = seatFirst && takesNewcomers(view) && t(isFull(view) ? "strip-queue-up" : "take-seat");
    const wayIn = asNewcomer || (awaySeats(ctx).length > 0 && t("strip-lost-seat"));
    return note("eye", t("strip-watching", { others }), wayIn ? action(wayIn, () => openJoin(ctx)) : nothing);
  }
  if (view.racing && ctx.mine.length > 1) return [whoseTurn(ctx, me), hostTools(ctx)?.hostBar(ctx)];
  const benched = clubTools(ctx)?.benchStrip(ctx, me);
  if (benched) return [note(...benched), hostTools(ctx)?.hostBar(ctx)];
  const place = view.queue.findIndex((seat) => seat.id === me) + 1;
  const queued = place > 0 && t("strip-queued", { place });
  const running = view.racing && me === view.host && !view.options.host_plays && t("strip-running");
  const bar = hostTools(ctx)?.hostBar(ctx, queued || running || undefined);
  if (bar) return bar;
  if (queued) return note("clock", queued);
  if (running) return note("shield", running);
  return view.racing && ctx.seat(me)?.waiting ? note("clock", t("strip-next-race")) : nothing;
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
    return bubble(
      t("news-stand-in", { whose: whose(ctx), who: ctx.name(replaced) }),
      action(t("strip-back"), () => ctx.send("back", {}, replaced)),
    );
  }
  if (view.paused) {
    const resume = () => ctx.send("pause", { paused: false }, view.host);
    return bubble(t("strip-paused"), ctx.isHost ? action(t("resume"), resume) : nothing);
  }
  const late = view.racing ? ctx.seat(view.table?.to_act) : undefined;
  if (!late || !ctx.isHost || !view.can_play_for || !isAway(ctx, late) || late.stand_in || late.auto_roll)
    return nothing;
  return bubble(
    t("strip-away", { who: ctx.name(late.id) }),
    html`${action(t("strip-play-for"), () => playFor(ctx, view))}
      ${action(t("strip-send-bot"), () => ctx.send("stand_in", { seat: late.id }, view.host))}`,
    "passing",
  );
}
