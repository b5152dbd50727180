// What lanes, cards and sums of money are called.

import { count, listOf } from "../../ui/text.js";

/** @import { Side } from "../types.js" */

export const LANES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q"];
// Neighbouring lanes get hues far apart.
const COLOURS = [11, 5, 1, 3, 6, 2, 8, 7, 4, 9, 10];
const SCHMORTERS_PER_MONEY = 4;
const QUARTERS = ["", "¼", "½", "¾"];
/** @type {Record<string, string>} */
const NAMES = { H: "hearts", S: "spades", D: "diamonds", C: "clubs", J: "Jack", Q: "Queen" };

/** @param {number} lane */
export const rankOf = (lane) => RANKS[LANES.indexOf(lane)];

/** @param {number} lane */
export const colourOf = (lane) => COLOURS[LANES.indexOf(lane)];

/** @param {string} card */
export const laneOf = (card) => LANES[RANKS.indexOf(card.slice(0, -1))];

/** @param {number} lane */
export const carName = (lane) => `Car ${rankOf(lane)}`;

/** @param {string} card */
export const cardName = (card) =>
  `${NAMES[card.slice(0, -1)] ?? card.slice(0, -1)} of ${NAMES[card.slice(-1)]}`;

/** @param {string[]} cards */
export const cardNames = (cards) => (cards.length ? listOf(cards.map(cardName)) : "no cards");

/** @param {number} amount */
export const schmorters = (amount) => count(amount, "schmorter");

/** "15¼ Moneys". @param {number} amount in schmorters */
export function moneys(amount) {
  const [whole, part] = [Math.floor(amount / SCHMORTERS_PER_MONEY), QUARTERS[amount % SCHMORTERS_PER_MONEY]];
  return `${whole || (part ? "" : 0)}${part} ${amount && amount <= SCHMORTERS_PER_MONEY ? "Money" : "Moneys"}`;
}

/** @param {number} amount */
export const signed = (amount) => (amount < 0 ? `−${-amount}` : amount ? `+${amount}` : "0");

/** Only what is settled reads 0% or 100%. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  return `${chance < 1 ? Math.min(99, Math.round(chance * 100)) : 100}%`;
}

/** @param {Side} side */
export function sideName({ cards, schmorters: amount }) {
  return (
    listOf([...cards.map((card) => `the ${cardName(card)}`), ...(amount ? [schmorters(amount)] : [])]) ||
    "nothing"
  );
}

/** @param {Side} side */
export const isNothing = (side) => !side.cards.length && !side.schmorters;

/** @param {number[]} dice */
export const total = ([first, second]) => first + second;
