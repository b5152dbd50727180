// Each event, shown where it happens. The cause plays first, and only then is its result put on the table.

import { handle, ofType } from "../../room/events.js";
import { signed, t } from "../../ui/words.js";
import { miniCard } from "./cards.js";
import { floatUp, fly, flyCoins, middle, placeOf } from "./flights.js";
import { beginMoment } from "./moments.js";

/** @import { Handlers } from "../../room/events.js" */
/** @import { Ctx, Dice, Frame, GameEvent, Lane, Table } from "../types.js" */
/** @typedef {{amount: number, seat: string, to: string}} Payment */

const [TUMBLE_MS, READ_MS, GATHER_MS] = [420, 260, 220];
const TUMBLE_FACES = 3;
const DRIVE_MS = 400;

/** @param {Ctx} ctx @param {string} selector */
const all = (ctx, selector) => [...ctx.element.querySelectorAll(selector)];

/** @param {Ctx} ctx @param {Partial<Table>} changes */
const show = (ctx, changes) => ctx.show({ ...ctx.view, table: { ...ctx.view.table, ...changes } });

/** @param {Ctx} ctx @param {number} number @param {Partial<Lane>} changes */
const showLane = (ctx, number, changes) =>
  show(ctx, {
    lanes: ctx.view.table.lanes.map((lane) => (lane.lane === number ? { ...lane, ...changes } : lane)),
  });

/** @param {Ctx} ctx @param {[string, number][]} changes to a purse, or to the pot */
function showMoney(ctx, changes) {
  /** @type {Record<string, number>} */
  const held = { ...ctx.view.table.purses, pot: ctx.view.table.pot };
  for (const [holder, change] of changes) held[holder] += change;
  const { pot, ...purses } = held;
  show(ctx, { pot, purses });
}

/** @param {Ctx} ctx @param {Payment[]} payments */
async function pay(ctx, payments) {
  const flights = payments.map(({ amount, seat, to }) => flyCoins(ctx, amount, seat, to));
  const book = (/** @type {[string, number][]} */ changes) => {
    for (const [holder, change] of changes) if (holder !== "pot") floatUp(ctx, holder, signed(change));
    showMoney(ctx, changes);
  };
  book(payments.map(({ amount, seat }) => [seat, -amount]));
  await Promise.all(flights);
  book(payments.map(({ amount, to }) => [to, amount]));
}

/** Onto the strip, where everyone is looking, and back to their corner once they have been read. @param {Ctx} ctx */
function throwDice(ctx) {
  const table = middle(all(ctx, ".qm-lanes")[0]);
  // A TV's picture is scaled, and an animation moves by unscaled pixels.
  const scale = ctx.element.getBoundingClientRect().width / ctx.element.offsetWidth;
  const duration = TUMBLE_MS + READ_MS + GATHER_MS;
  for (const [place, die] of all(ctx, ".qm-dice .qm-die").entries()) {
    const [{ x, y }, side] = [middle(die), place ? 1 : -1];
    const pose = (/** @type {number} */ lift, /** @type {number} */ size, /** @type {number} */ turn) => ({
      translate: `calc(${(table.x - x) / scale}px + ${side * 85}%) calc(${(table.y - y) / scale}px - ${lift}%)`,
      scale: size,
      transform: `rotate(${side * turn}deg)`,
    });
    const keyframes = [
      { translate: "0 0", scale: 1, transform: `rotate(${side * 540}deg)`, easing: "ease-out" },
      { ...pose(60, 1.8, 130), offset: (TUMBLE_MS * 0.6) / duration, easing: "ease-in" },
      { ...pose(0, 1.4, 0), offset: TUMBLE_MS / duration },
      { ...pose(0, 1.4, 0), offset: (TUMBLE_MS + READ_MS) / duration, easing: "ease-in-out" },
      { translate: "0 0", scale: 1, transform: "rotate(0deg)" },
    ];
    ctx.play(die, keyframes, duration);
  }
}

/** The faces turn over in the air, and the last is the true one. @param {Ctx} ctx @param {string} seat @param {Dice} dice */
async function tumble(ctx, seat, dice) {
  // All timed from the throw: on a slow phone, a chain of waits would leave a false face on dice at rest.
  const turns = Array.from({ length: TUMBLE_FACES }, (_, turn) =>
    ctx.wait((TUMBLE_MS * (turn + 1)) / TUMBLE_FACES),
  );
  for (const [turn, over] of turns.entries()) {
    const left = TUMBLE_FACES - 1 - turn;
    const face = (/** @type {number} */ place) => ((dice[place] - 1 + left * (place + 1)) % 6) + 1;
    show(ctx, { last_roll: { seat, dice: [face(0), face(1)] }, dice: "tumbling" });
    await over;
  }
}

/** @type {Handlers<GameEvent, [ctx: Ctx, frame: Frame], Promise<unknown> | void>} */
const SCENES = {
  dealt(_, ctx) {
    const deck = middle(all(ctx, ".qm-lanes")[0]);
    const deal = (
      /** @type {Element} */ card,
      /** @type {number} */ place,
      /** @type {Element[]} */ cards,
    ) => {
      const { x, y } = middle(card);
      const from = {
        transform: `translate(${deck.x - x}px, ${deck.y - y}px) rotate(-140deg)`,
        opacity: 0,
        offset: 0,
      };
      const timing = { duration: 420, delay: (600 * place) / cards.length, easing: "ease-out" };
      return ctx.play(card, [from, { opacity: 1, offset: 0.2 }], { ...timing, fill: "backwards" });
    };
    const appear = (/** @type {Element} */ cards, /** @type {number} */ place) =>
      ctx.play(cards, { opacity: [0, 1] }, { duration: 300, delay: 60 * place, fill: "backwards" });
    return Promise.all([
      ...all(ctx, ".qm-fan li").map(deal),
      ...all(ctx, ".qm-drivers .qm-minis").map(appear),
    ]);
  },

  async rolled({ seat, dice }, ctx) {
    if (ctx.view.options.dice === "server") {
      throwDice(ctx);
      await tumble(ctx, seat, dice);
    }
    show(ctx, { last_roll: { seat, dice }, dice: "landed" });
    await ctx.wait(READ_MS);
  },

  advanced({ lane, position }, ctx) {
    showLane(ctx, lane, { position });
    return ctx.wait(DRIVE_MS);
  },

  pulled_over({ lane, marker }, ctx) {
    showLane(ctx, lane, { marker });
    return ctx.wait(DRIVE_MS / 2);
  },

  // Discards play together, at the last of them. So do payments for one reason.
  discarded(event, ctx, frame) {
    const discards = ofType(frame.events, "discarded");
    if (event !== discards.at(-1)) return;
    const [lane] = all(ctx, ".qm-lane.rolled .qm-number");
    for (const { seat, cards } of discards) fly(ctx, cards.map(miniCard), placeOf(ctx, seat), lane);
    const { hands, lost } = frame.view.table;
    show(ctx, { hands, lost });
  },

  paid(event, ctx, frame) {
    const payments = ofType(frame.events, "paid").filter(({ reason }) => reason === event.reason);
    if (event === payments.at(-1)) return pay(ctx, payments);
  },

  borrowed({ seat, amount }, ctx, frame) {
    show(ctx, { borrowed: frame.view.table.borrowed });
    showMoney(ctx, [[seat, amount]]);
    floatUp(ctx, seat, t("qm-borrows", { amount }));
    return ctx.wait(DRIVE_MS);
  },

  brian_joined({ lane }, ctx) {
    show(ctx, { brian: lane });
    return ctx.wait(700);
  },

  green_light(_, ctx) {
    ctx.redraw();
    return ctx.wait(1100);
  },

  traded({ seat, to, give, take }, ctx) {
    const send = (/** @type {typeof give} */ side, /** @type {string} */ from, /** @type {string} */ taker) =>
      Promise.all([
        fly(ctx, side.cards.map(miniCard), placeOf(ctx, from), placeOf(ctx, taker)),
        flyCoins(ctx, side.schmorters, from, taker),
      ]);
    return Promise.all([send(give, seat, to), send(take, to, seat)]);
  },

  /** The cars shake, and settle back where they were. */
  bumped(_, ctx) {
    ctx.redraw();
    const shake = (/** @type {Element} */ car, /** @type {number} */ place) => {
      const jolts = [0, 9, -8, 6, -4, 2, 0].map((jolt) => (place % 2 ? jolt : -jolt));
      return ctx.play(
        car,
        { transform: jolts.map((jolt) => `translateX(${jolt}px) rotate(${jolt * 1.6}deg)`) },
        650,
      );
    };
    return Promise.all(all(ctx, ".qm-car").map(shake));
  },

  async lane_won({ lane, payouts }, ctx) {
    show(ctx, { winner: lane, to_act: null, next: null, offers: [], chances: null });
    await ctx.wait(900);
    await pay(
      ctx,
      Object.entries(payouts).map(([to, amount]) => ({ amount, seat: "pot", to })),
    );
    await ctx.wait(500);
  },
};

/** @param {GameEvent} event @param {Ctx} ctx @param {Frame} frame */
export function animate(event, ctx, frame) {
  beginMoment(event, ctx, frame);
  return handle(SCENES, event, ctx, frame);
}
