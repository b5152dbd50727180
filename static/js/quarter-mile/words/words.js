// What lanes, cards and sums of money are called.

import { figure, listOf, percent, t } from "../../ui/words.js";

/** @import { Ctx, Side } from "../types.js" */

export const LANES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q"];
// Neighbouring lanes get hues far apart.
const COLOURS = [11, 5, 1, 3, 6, 2, 8, 7, 4, 9, 10];
const SCHMORTERS_PER_MONEY = 4;
const QUARTERS = ["", "¼", "½", "¾"];

/** @param {number} lane */
export const colourOf = (lane) => COLOURS[LANES.indexOf(lane)];

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);

/** @param {string} card */
export const suitOf = (card) => /** @type {"H" | "S" | "D" | "C"} */ (card.slice(-1));

/** @param {string} card */
export const laneOf = (card) => LANES[RANKS.indexOf(rankOf(card))];

export const BRIANS_COLOUR = 12;

/** The host's name for it, or else its number. @param {Ctx} ctx @param {number} lane */
export const carName = ({ view }, lane) => view.options.car_names[lane] ?? t("qm-car", { lane });

/** @param {Ctx} ctx @param {number} lane */
export const carOrBrian = (ctx, lane) => (lane === ctx.view.table?.brian ? "Brian" : carName(ctx, lane));

/** @param {string} card */
export const cardName = (card) => t(`qm-card-${suitOf(card)}`, { lane: laneOf(card) });

/** A message's parameters for a list of cards. @param {string[]} cards */
export const cardList = (cards) => ({ cards: cards.map(cardName), count: cards.length });

/** A message's selector for "you". @param {unknown} holds */
export const yesNo = (holds) => (holds ? "yes" : "no");

/** @param {number} amount */
export const schmorters = (amount) => t("qm-schmorters", { amount });

/** "15¼ Moneys". @param {number} amount in schmorters */
export function moneys(amount) {
  const [whole, part] = [Math.floor(amount / SCHMORTERS_PER_MONEY), QUARTERS[amount % SCHMORTERS_PER_MONEY]];
  const written = `${whole || !part ? figure(whole) : ""}${part}`;
  return t("qm-moneys", { moneys: amount / SCHMORTERS_PER_MONEY, figure: written });
}

/** Only what is settled reads 0% or 100%. @param {number} chance */
export function odds(chance) {
  if (chance > 0 && chance < 0.005) return t("qm-under", { percent: percent(0.01) });
  return percent(chance < 1 ? Math.min(0.99, chance) : 1);
}

/** @param {Side} side */
export function sideName({ cards, schmorters: amount }) {
  const items = cards.map((card) => t("qm-the-card", { card: cardName(card) }));
  return listOf(amount ? [...items, schmorters(amount)] : items) || t("qm-nothing");
}

/** @param {Side} side */
export const isNothing = (side) => !side.cards.length && !side.schmorters;

/** @param {number[]} dice */
export const total = ([first, second]) => first + second;
