// The tower: one sentence for each event, and a sound for some.

import { handle, ofType, seatOf } from "../../room/events.js";
import { isYou } from "../../room/widgets/seat.js";
import { listOf, vary } from "../../ui/text.js";
import { laneAt, leader, racers } from "../board/table.js";
import { reversed } from "../controls/undo.js";
import { MOVES, PULLED_OVER, TICKETS } from "./patter.js";
import { cardNames, carName, isNothing, rankOf, schmorters, sideName, total } from "./words.js";

/** @import { Line } from "../../room/board.js" */
/** @import { Handlers } from "../../room/events.js" */
/** @import { Ctx, EventOf, Frame, GameEvent, Table } from "../types.js" */

const BUMPS = [
  "bumps the table: DWI, and 2 to the pot",
  "bumps the table again, and pays everyone’s lawyer 2",
  "bumps the table a third time, and loses licence and cards",
];

/** "Ann rolls 7." @param {Ctx} ctx @param {Frame} frame */
function theRoll(ctx, frame) {
  const [{ seat, dice }] = ofType(frame.events, "rolled");
  return `${ctx.name(seat)} rolls ${total(dice)}`;
}

/** Goes up by one with each step of any car, from another start in each race. @param {Table} table */
const tally = ({ race, lanes }) => lanes.reduce((steps, lane) => steps + lane.position, race * 7);

/** @param {EventOf<"advanced">} event @param {Ctx} ctx @param {Frame} frame */
function advance({ lane, position }, ctx, frame) {
  const { table } = frame.view;
  const roll = theRoll(ctx, frame);
  const left = laneAt(table, lane).length - position;
  if (!left) return `${roll}, and that does it!`;
  if (lane === table.brian)
    return `${roll} and pays ${ofType(frame.events, "paid")[0]?.amount}. ${vary(position, MOVES.brian)}`;
  const before = {
    ...table,
    lanes: table.lanes.map((each) => (each.lane === lane ? { ...each, position: position - 1 } : each)),
  };
  const overtook = leader(table)?.lane === lane && leader(before)?.lane !== lane;
  const kinds = {
    last: left === 1,
    first: position === 1,
    lead: overtook,
    level: leader(before) && !leader(table),
  };
  const [kind] = Object.entries(kinds).find(([, holds]) => holds) ?? ["plain"];
  return `${roll}. ${carName(lane)} ${vary(tally(table), MOVES[kind])}`;
}

/** @param {EventOf<"lane_won">} event @param {Ctx} ctx @param {Frame} frame */
function win({ lane, payouts }, ctx, frame) {
  if (lane === frame.view.table.brian) return "Brian wins, shows his badge, and the pot stays.";
  const paid = [...new Set(Object.values(payouts))].map((amount) => {
    const names = Object.keys(payouts).flatMap((seat) => (payouts[seat] === amount ? [ctx.name(seat)] : []));
    return names.length > 1 ? `${listOf(names)} collect ${amount} each` : `${names[0]} collects ${amount}`;
  });
  return `${carName(lane)} wins! ${paid.length ? paid.join(", and ") : "Nobody collects, and the pot stays"}.`;
}

/** @type {Handlers<GameEvent, [ctx: Ctx, frame: Frame], string | false>} */
const SENTENCES = {
  dealt: ({ race, starter, hands }, ctx) =>
    `Race ${race} is dealt, and ${ctx.name(starter)} starts.${isYou(ctx, ctx.me) && ctx.me && ctx.me in hands ? ` You hold ${listOf(hands[ctx.me].map((card) => card.slice(0, -1)))}.` : ""}`,
  trading_ended: (_, ctx, { view }) =>
    `The speed trap is set. ${ctx.name(view.table.starter)} rolls for four speeders.`,
  rolled: (_, ctx, frame) =>
    !frame.events.some(
      (event) =>
        ["pulled_over", "advanced"].includes(event.type) ||
        (event.type === "paid" && event.reason === "speeding"),
    ) && `${theRoll(ctx, frame)}, but that car is nicked already. Again!`,
  pulled_over: ({ lane, marker }, ctx, frame) =>
    `${theRoll(ctx, frame)}. ${carName(lane)} ${vary(frame.view.table.race * 4 + marker, PULLED_OVER)}: each ${rankOf(lane)} in a hand costs ${marker}.`,
  paid: ({ seat, amount, reason }, ctx, frame) => {
    const lost = ofType(frame.events, "discarded").find((event) => event.seat === seat);
    if (reason === "cards") {
      const fined = isYou(ctx, seat)
        ? `you pay ${amount}, and lose`
        : `${ctx.name(seat)} pays ${amount}, and loses`;
      return (
        ctx.mine.includes(seat) &&
        `${carName(ofType(frame.events, "pulled_over")[0]?.lane)} is a speeder, so ${fined} the ${cardNames(lost?.cards ?? [])}.`
      );
    }
    return (
      reason === "speeding" &&
      !ofType(frame.events, "advanced").length &&
      `${theRoll(ctx, frame)} and ${vary(Math.abs(frame.view.table.turn - tally(frame.view.table)), TICKETS)}: ${amount} to the pot.`
    );
  },
  borrowed: ({ seat, amount }, ctx) => `${ctx.name(seat)} is short, and borrows ${schmorters(amount)}.`,
  brian_joined: ({ lane }) => `${carName(lane)} is Brian, an undercover cop, and he is racing.`,
  green_light: ({ out }, ctx, { view }) =>
    `Green light!${out.length && out.length < racers(view.table).length ? ` Out of cards: ${listOf(out.map(ctx.name))}.` : ""}`,
  advanced: advance,
  lane_won: win,
  called_off: ({ reason }) =>
    `${reason === "host" ? "The host waves the red flag" : "Nobody has a card left"}. The race is off, and the pot stays.`,
  offered: ({ seat, to, give, take }, ctx) =>
    `${ctx.name(seat)} offers ${ctx.name(to)} ${sideName(give)} ${isNothing(take) ? "on loan" : `for ${sideName(take)}`}.`,
  offer_closed: ({ seat, to, reason }, ctx, frame) => {
    if (reason === "declined")
      return `${ctx.name(to)} ${vary(frame.seq, ["kicks the tires of", "laughs off", "turns down"])} ${ctx.name(seat)}’s offer: no deal.`;
    return (
      frame.view.racing &&
      `${ctx.name(seat)}’s offer to ${ctx.name(to)} ${reason === "lapsed" ? "lapses" : "is withdrawn"}.`
    );
  },
  traded: ({ seat, to, give, take }, ctx) =>
    isNothing(take)
      ? `${ctx.name(seat)} lends ${ctx.name(to)} ${sideName(give)}. What a sport.`
      : `Deal! ${ctx.name(to)} gets ${sideName(give)}, and ${ctx.name(seat)} gets ${sideName(take)}.`,
  tricked: ({ seat, to, lemons }, ctx) =>
    `A lemon! ${ctx.name(seat)} sells ${ctx.name(to)} the discarded ${cardNames(lemons)}, and pockets 1.`,
  bumped: ({ seat, strike }, ctx) => `${ctx.name(seat)} ${BUMPS[strike - 1]}.`,
  roll_undone: (_, ctx) =>
    reversed(ctx).length > 0 &&
    `The stewards strike out the last roll, and with it ${listOf(reversed(ctx))}.`,
  tire_went_flat: ({ seat }, ctx) => `Flat tire! ${ctx.name(seat)}’s dice are on the floor. Grab them!`,
  dice_grabbed: ({ seat }, ctx) => `${ctx.name(seat)} tows the dice home for 1, and is Tow Truck Driver.`,
  dice_picked_up: ({ seat }, ctx) => `No tow truck comes. ${ctx.name(seat)} picks the dice up, free.`,
};

/** @param {GameEvent} event @param {Ctx} ctx @param {Frame} frame @returns {Line | null} */
export function sentenceFor(event, ctx, frame) {
  const text = handle(SENTENCES, event, ctx, frame);
  if (!text) return null;
  return "lane" in event ? { text, mark: rankOf(event.lane) } : { text, seat: seatOf(event) };
}

/** @type {Partial<Record<GameEvent["type"], import("../../ui/sound.js").Sound>>} */
const SOUNDS = {
  dealt: "card",
  rolled: "dice",
  pulled_over: "siren",
  brian_joined: "siren",
  green_light: [0, 1, 2, 3].map((n) => ({
    wave: "square",
    hz: n < 3 ? 440 : 880,
    seconds: n < 3 ? 0.14 : 0.5,
    at: n * 0.25,
  })),
  advanced: "engine",
  lane_won: "win",
  traded: "card",
  tricked: "horn",
  bumped: "crash",
  tire_went_flat: "skid",
  dice_grabbed: "horn",
};

/** @param {GameEvent} event @param {Ctx} ctx */
export function sound(event, ctx) {
  if (event.type === "offered") return ctx.mine.includes(event.to) ? "chat" : null;
  return event.type === "paid" && event.reason !== "lawyer" ? "coin" : SOUNDS[event.type];
}
