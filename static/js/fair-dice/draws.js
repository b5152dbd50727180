// What each game draws, drawn again. This repeats the engine on purpose: a check must not take the server's word.

import { handle } from "../room/events.js";

/** @import { QuarterMileDealt, QuarterMileEvent, QuarterMileRules } from "../contract.js" */
/** @import { Handlers } from "../room/events.js" */
/** @import { GameEvent } from "../room/board.js" */
/** @import { Stream } from "./stream.js" */

/**
 * @typedef {object} Draw
 * @property {"starter" | "hand" | "turn" | "grid" | "order"} what
 * @property {string | number} [of] whose hand, or which turn
 * @property {string[]} logged seats, cards or cars; for a turn, `bump`, `flat`, dice such as `3-4`, `server` or `real`
 * @property {string[]} drawn
 */
/** @typedef {(purpose: string, turn: number) => Stream} Chance */
/** @typedef {[turn: number, event: GameEvent][]} Timeline */

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q"];
const LAST_STRIKE = 3;

/** @param {QuarterMileDealt} dealt @param {Chance} chance @param {number} turn @returns {Generator<Draw>} */
function* theDeal({ seats, starter, starter_by: by, rules, hands }, chance, turn) {
  if (by === "draw")
    yield {
      what: "starter",
      logged: [starter],
      drawn: [seats[chance("starter", turn).below(seats.length)]],
    };
  const deck = RANKS.flatMap((rank) => [...(seats.length === 2 ? "H" : "HSDC")].map((suit) => rank + suit));
  const pile = chance("deal", turn).shuffled(deck);
  const first = seats.indexOf(starter);
  const round = [...seats.slice(first), ...seats.slice(0, first), ...(rules.paul ? ["paul"] : [])];
  for (const holder of new Set([...round, ...Object.keys(hands)])) {
    const drawn = deck.filter((card) => round[pile.indexOf(card) % round.length] === holder);
    yield { what: "hand", of: holder, logged: [...hands[holder]], drawn };
  }
}

/** @param {QuarterMileEvent[]} events of one turn @param {QuarterMileRules} rules @param {boolean} racing @param {(purpose: string) => Stream} draw */
function oneTurn(events, rules, racing, draw) {
  const byChance = events.filter((event) => !("called" in event && event.called));
  /** @type {Handlers<QuarterMileEvent, [], string>} */
  const words = {
    bumped: () => "bump",
    tire_went_flat: () => "flat",
    rolled: ({ dice }) => dice.join("-"),
  };
  const logged = byChance.flatMap((event) => handle(words, event) ?? []);
  const strikes = (/** @type {string} */ purpose, /** @type {number} */ odds) =>
    racing && odds > 0 && draw(purpose).below(odds) === 0;
  const drawn = strikes("bump", rules.dwi ? rules.bump_odds : 0) ? ["bump"] : [];
  if (!byChance.some((event) => event.type === "bumped" && event.strike === LAST_STRIKE)) {
    const dice = draw("roll");
    drawn.push(
      strikes("flat", rules.tow_truck ? rules.flat_odds : 0)
        ? "flat"
        : `${dice.below(6) + 1}-${dice.below(6) + 1}`,
    );
  }
  return { logged, drawn };
}

/** @param {Timeline} timeline @param {Chance} chance @returns {Generator<Draw>} */
function* quarterMile(timeline, chance) {
  const [{ start, dealt }, ...others] = timeline.flatMap(([start, dealt]) =>
    dealt.type === "dealt" ? [{ start, dealt }] : [],
  );
  if (others.length) throw new RangeError("A race has one deal");
  yield* theDeal(dealt, chance, start);
  const green = timeline.find(([, event]) => event.type === "green_light")?.[0] ?? Infinity;
  for (const turn of new Set(timeline.map(([at]) => at))) {
    const events = /** @type {QuarterMileEvent[]} */ (
      timeline.flatMap(([at, event]) => (at === turn ? [event] : []))
    );
    const of = turn - start + 1;
    const taken = events.find((event) => event.type === "turn_taken");
    if (dealt.rules.dice === "server") {
      const draw = oneTurn(events, dealt.rules, turn > green, (purpose) => chance(purpose, turn));
      if (taken || draw.logged.length) yield { what: "turn", of, ...draw };
    } else if (taken && !taken.typed) {
      yield { what: "turn", of, logged: ["server"], drawn: ["real"] };
    }
  }
}

/** @param {Timeline} timeline @param {Chance} chance @returns {Generator<Draw>} */
function* loopRace(timeline, chance) {
  for (const [turn, event] of timeline) {
    if (event.type !== "grid_drawn") continue;
    const cars = event.cars.map((car) => car.id);
    const drawn = chance("order", turn).shuffled(cars);
    yield { what: "grid", logged: [...event.drawn], drawn };
    if (!event.last_first) yield { what: "order", logged: [...event.order], drawn };
  }
}

/** @param {Draw} draw */
export const matches = ({ logged, drawn }) => logged.join(" ") === drawn.join(" ");

/** @type {Record<string, (timeline: Timeline, chance: Chance) => Iterable<Draw>>} */
export const DRAWS = { "quarter-mile": quarterMile, "loop-race": loopRace };
