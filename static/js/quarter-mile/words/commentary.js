// The tower: one sentence for each event, and a sound for some.

import { handle, ofType, seatOf } from "../../room/events.js";
import { isYou } from "../../room/widgets/seat.js";
import { figure, remark, sentences, t } from "../../ui/words.js";
import { laneAt, leader, racers } from "../board/table.js";
import { reversed } from "../controls/undo.js";
import { cardList, carName, isNothing, laneOf, sideName, total } from "./words.js";

/** @import { Line } from "../../room/board.js" */
/** @import { Handlers } from "../../room/events.js" */
/** @import { Ctx, EventOf, Frame, GameEvent, Table } from "../types.js" */

/** Who rolled what. @param {Ctx} ctx @param {Frame} frame */
function theRoll(ctx, frame) {
  const [{ seat, dice }] = ofType(frame.events, "rolled");
  return { name: ctx.name(seat), sum: total(dice) };
}

/** @param {Ctx} ctx @param {{seat: string, to: string}} event */
const parties = (ctx, { seat, to }) => ({ from: ctx.name(seat), to: ctx.name(to) });

/** Goes up by one with each step of any car, from another start in each race. @param {Table} table */
const tally = ({ race, lanes }) => lanes.reduce((steps, lane) => steps + lane.position, race * 7);

/** @param {EventOf<"advanced">} event @param {Ctx} ctx @param {Frame} frame */
function advance({ lane, position }, ctx, frame) {
  const { table } = frame.view;
  const roll = theRoll(ctx, frame);
  const left = laneAt(table, lane).length - position;
  if (!left) return t("qm-say-roll-wins", roll);
  if (lane === table.brian) {
    const amount = ofType(frame.events, "paid")[0].amount;
    return sentences(t("qm-say-roll-pays", { ...roll, amount }), remark(position, "qm-say-brian-moves"));
  }
  const before = {
    ...table,
    lanes: table.lanes.map((each) => (each.lane === lane ? { ...each, position: position - 1 } : each)),
  };
  const overtook = leader(table)?.lane === lane && leader(before)?.lane !== lane;
  const kind =
    (left === 1 && "last") ||
    (position === 1 && "first") ||
    (overtook && "lead") ||
    (leader(before) && !leader(table) ? "level" : "plain");
  return sentences(
    t("qm-say-roll", roll),
    remark(tally(table), `qm-say-${kind}`, { car: carName(ctx, lane) }),
  );
}

/** @param {EventOf<"lane_won">} event @param {Ctx} ctx @param {Frame} frame */
function win({ lane, payouts }, ctx, frame) {
  if (lane === frame.view.table.brian) return t("qm-say-brian-wins");
  const paid = [...new Set(Object.values(payouts))].map((amount) => {
    const names = Object.keys(payouts).flatMap((seat) => (payouts[seat] === amount ? [ctx.name(seat)] : []));
    return t("qm-say-collect", { names, count: names.length, amount });
  });
  return sentences(
    t("qm-say-wins", { car: carName(ctx, lane) }),
    ...paid,
    !paid.length && t("qm-say-unclaimed"),
  );
}

/** @param {EventOf<"paid">} event @param {Ctx} ctx @param {Frame} frame */
function payment({ seat, amount, reason }, ctx, frame) {
  if (reason === "cards" && ctx.mine.includes(seat)) {
    const lost = ofType(frame.events, "discarded").find((event) => event.seat === seat);
    const fine = { lane: theRoll(ctx, frame).sum, amount, ...cardList(lost?.cards ?? []) };
    return isYou(ctx, seat)
      ? t("qm-say-you-lose", fine)
      : t("qm-say-loses", { ...fine, name: ctx.name(seat) });
  }
  if (reason !== "speeding" || ofType(frame.events, "advanced").length) return false;
  const { table } = frame.view;
  return remark(Math.abs(table.turn - tally(table)), "qm-say-ticket", { ...theRoll(ctx, frame), amount });
}

/** @type {Handlers<GameEvent, [ctx: Ctx, frame: Frame], string | false>} */
const SENTENCES = {
  dealt({ race, starter, hands }, ctx) {
    const hand = ctx.me && isYou(ctx, ctx.me) ? hands[ctx.me] : null;
    return sentences(
      t("qm-say-dealt", { race, name: ctx.name(starter) }),
      hand && t("qm-say-hand", { lanes: hand.map((card) => figure(laneOf(card))), count: hand.length }),
    );
  },
  trading_ended: (_, ctx, { view }) => t("qm-say-trap", { name: ctx.name(view.table.starter) }),
  rolled: (_, ctx, frame) =>
    !frame.events.some(
      (event) =>
        ["pulled_over", "advanced"].includes(event.type) ||
        (event.type === "paid" && event.reason === "speeding"),
    ) && t("qm-say-again", theRoll(ctx, frame)),
  pulled_over: ({ lane, marker }, ctx, frame) =>
    sentences(
      t("qm-say-roll", theRoll(ctx, frame)),
      remark(frame.view.table.race * 4 + marker, "qm-say-pulled-over", { lane, amount: marker }),
    ),
  paid: payment,
  borrowed: ({ seat, amount }, ctx) => t("qm-say-borrows", { name: ctx.name(seat), amount }),
  brian_joined: ({ lane }) => t("qm-say-brian", { lane }),
  green_light: ({ out }, ctx, { view }) =>
    sentences(
      t("qm-say-green"),
      out.length > 0 &&
        out.length < racers(view.table).length &&
        t("qm-say-out", { names: out.map(ctx.name), count: out.length }),
    ),
  advanced: advance,
  lane_won: win,
  called_off: ({ reason }) => t("qm-say-off", { reason }),
  offered(event, ctx) {
    const terms = { ...parties(ctx, event), give: sideName(event.give), take: sideName(event.take) };
    return t(isNothing(event.take) ? "qm-say-offer-loan" : "qm-say-offer", terms);
  },
  offer_closed: (event, ctx, frame) =>
    event.reason === "declined"
      ? remark(frame.seq, "qm-say-declined", parties(ctx, event))
      : frame.view.racing && t(`qm-say-${event.reason}`, parties(ctx, event)),
  traded(event, ctx) {
    const terms = { ...parties(ctx, event), give: sideName(event.give), take: sideName(event.take) };
    return t(isNothing(event.take) ? "qm-say-loan" : "qm-say-deal", terms);
  },
  tricked: (event, ctx) => t("qm-say-lemon", { ...parties(ctx, event), ...cardList(event.lemons) }),
  bumped: ({ seat, strike }, ctx) => t("qm-say-bump", { name: ctx.name(seat), strike }),
  roll_undone: (_, ctx) => reversed(ctx).count > 0 && t("qm-say-undone", reversed(ctx)),
  tire_went_flat: ({ seat }, ctx) => t("qm-say-flat", { name: ctx.name(seat) }),
  dice_grabbed: ({ seat }, ctx) => t("qm-say-towed", { name: ctx.name(seat) }),
  dice_picked_up: ({ seat }, ctx) => t("qm-say-no-tow", { name: ctx.name(seat) }),
};

/** @param {GameEvent} event @param {Ctx} ctx @param {Frame} frame @returns {Line | null} */
export function sentenceFor(event, ctx, frame) {
  const text = handle(SENTENCES, event, ctx, frame);
  if (!text) return null;
  return "lane" in event ? { text, mark: figure(event.lane) } : { text, seat: seatOf(event) };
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
