// A player, as every screen shows one.

import { html, nothing } from "../../lit.js";
import { art } from "../../ui/art.js";
import { sentence, verbatim } from "../../ui/text.js";

/** @import { Context, Seat, View } from "../board.js" */

/** @param {Context} ctx @param {Seat} seat */
export const isAway = (ctx, seat) =>
  !seat.bot && !seat.left && ctx.connected !== null && !ctx.connected.has(seat.id);

/** Those seated, without a host who sits out. @param {View} view */
export const drivers = ({ seats, host, options }) =>
  seats.filter(({ id }) => options.host_plays || id !== host);

/** Whether a sentence can call this seat "you": not on a shared device. @param {Context} ctx @param {string | null} seat */
export const isYou = (ctx, seat) => ctx.mine.length === 1 && ctx.mine[0] === seat;

/** A helmet or a bot's head, in the player's colour; greyed and marked while away. @param {Context} ctx @param {string} id */
export function avatar(ctx, id) {
  const seat = ctx.seat(id);
  if (!seat) return nothing;
  const away = isAway(ctx, seat);
  const robot = seat.bot || seat.stand_in || (seat.left && ctx.view.racing);
  return html`<span class="avatar colour-${seat.colour} ${away ? "away" : ""}"
    role=${away ? "img" : nothing} aria-label=${away ? "Away:" : nothing}>
    ${art(robot ? "bot" : "helmet", seat.colour)}
  </span>`;
}

/** @param {Context} ctx @param {Seat} seat */
const states = (ctx, seat) => ({
  host: seat.id === ctx.view.host,
  [seat.level === "normal" ? "bot" : `${seat.level} bot`]: seat.bot,
  "sits out": seat.id === ctx.view.host && !ctx.view.options.host_plays && !ctx.view.racing,
  left: seat.left,
  away: isAway(ctx, seat),
  "stand-in": seat.stand_in,
  "next race": seat.waiting,
  "auto roll": seat.auto_roll,
});

/** Host, bot, away and the like. @param {Context} ctx @param {string} id */
export function seatBadges(ctx, id) {
  const seat = ctx.seat(id);
  return Object.entries(seat ? states(ctx, seat) : {})
    .filter(([, holds]) => holds)
    .map(
      ([state]) => html` <span class="badge ${state === "host" ? "solid" : ""}">${sentence(state)}</span>`,
    );
}

/** Avatar, name and badges on one line, which shortens the name to fit. @param {Context} ctx @param {string} id */
export const seatChip = (ctx, id) =>
  html`<span class="seat-chip">
    ${avatar(ctx, id)}
    <span class="seat-name">${verbatim(ctx.seat(id)?.name)}</span>
    ${ctx.mine.includes(id) ? html`<span class="muted">${sentence(ctx.mine.length > 1 ? "(here)" : "(you)")}</span>` : nothing}
    ${seatBadges(ctx, id)}
  </span>`;
