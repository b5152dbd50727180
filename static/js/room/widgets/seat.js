// A player, as every screen shows one.

import { html, nothing } from "../../lit.js";
import { art } from "../../ui/art.js";
import { sentence, verbatim } from "../../ui/text.js";
import { t } from "../../ui/words.js";

/** @import { Context, Seat, View } from "../board.js" */

/** @param {Context} ctx @param {Seat} seat */
export const isAway = (ctx, seat) =>
  !seat.bot && !seat.left && ctx.connected !== null && !ctx.connected.has(seat.id);

/** Those seated, without a host who sits out. @param {View} view */
export const drivers = ({ seats, host, options }) =>
  seats.filter(({ id }) => options.host_plays || id !== host);

/** Whether a sentence can call this seat "you": not on a shared device. @param {Context} ctx @param {string | null} seat */
export const isYou = (ctx, seat) => ctx.mine.length === 1 && ctx.mine[0] === seat;

/** Picks between "your seat" and "Ann’s seat", for a seat of this device. @param {Context} ctx */
export const whose = (ctx) => (ctx.mine.length > 1 ? "theirs" : "yours");

/** A helmet or a bot's head, in the player's colour; greyed and marked while away. @param {Context} ctx @param {string} id */
export function avatar(ctx, id) {
  const seat = ctx.seat(id);
  if (!seat) return nothing;
  const away = isAway(ctx, seat);
  const robot = seat.bot || seat.stand_in || (seat.left && ctx.view.racing);
  return html`<span class="avatar colour-${seat.colour} ${away ? "away" : ""}"
    role=${away ? "img" : nothing} aria-label=${away ? t("seat-away") : nothing}>
    ${art(robot ? "bot" : "helmet", seat.colour)}
  </span>`;
}

/** @param {Context} ctx @param {Seat} seat */
const states = (ctx, seat) => [
  seat.bot && t("badge-bot", { level: seat.level ?? "normal" }),
  seat.id === ctx.view.host && !ctx.view.options.host_plays && !ctx.view.racing && t("badge-sits-out"),
  seat.left && t("badge-left"),
  isAway(ctx, seat) && t("badge-away"),
  seat.stand_in && t("badge-stand-in"),
  seat.waiting && t("badge-waiting"),
  seat.auto_roll && t("badge-auto-roll"),
];

/** @param {string} text @param {string} [kind] */
const badge = (text, kind = "") => html` <span class="badge ${kind}">${sentence(text)}</span>`;

/** Host, bot, away and the like. @param {Context} ctx @param {string} id */
export function seatBadges(ctx, id) {
  const seat = ctx.seat(id);
  if (!seat) return [];
  const others = states(ctx, seat).flatMap((state) => (state ? [badge(state)] : []));
  return id === ctx.view.host ? [badge(t("badge-host"), "solid"), ...others] : others;
}

/** Avatar, name and badges on one line, which shortens the name to fit. @param {Context} ctx @param {string} id */
export const seatChip = (ctx, id) =>
  html`<span class="seat-chip">
    ${avatar(ctx, id)}
    <span class="seat-name">${verbatim(ctx.seat(id)?.name)}</span>
    ${ctx.mine.includes(id) ? html`<span class="muted">${sentence(t(ctx.mine.length > 1 ? "seat-here" : "seat-yours"))}</span>` : nothing}
    ${seatBadges(ctx, id)}
  </span>`;
