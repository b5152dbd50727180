// Playing cards, in full and in miniature, and the coin.

import { guard, html, nothing, svg } from "../../lit.js";
import { artUrl, picture } from "../../ui/art.js";
import { current } from "../../ui/catalogue.js";
import { figure, t } from "../../ui/words.js";
import { cardName, laneOf, rankOf, suitOf } from "../words/words.js";

const [LEFT, MIDDLE, RIGHT] = [25.5, 35, 44.5];
/** @param {number[]} heights */
const pairs = (...heights) => heights.flatMap((y) => [LEFT, RIGHT].map((x) => [x, y]));
/** @param {number[]} heights */
const singles = (...heights) => heights.map((y) => [MIDDLE, y]);

/** @type {Record<number, number[][]>} */
const PIPS = {
  2: singles(22, 76),
  3: singles(22, 49, 76),
  4: pairs(22, 76),
  5: [...pairs(22, 76), ...singles(49)],
  6: pairs(22, 49, 76),
  7: [...pairs(22, 49, 76), ...singles(35.5)],
  8: [...pairs(22, 49, 76), ...singles(35.5, 62.5)],
  9: [...pairs(22, 40, 58, 76), ...singles(49)],
  10: [...pairs(22, 40, 58, 76), ...singles(31, 67)],
};

/** @param {string} id */
const drawing = (id) => `${artUrl("quarter-mile/cards")}#${id}`;

/** @param {string} card */
const ink = (card) => (/[HD]$/.test(card) ? "red" : "");

/** A Jack and a Queen bear their cars' numbers, like every other card. @param {string} card */
function face(card) {
  const [lane, suit] = [laneOf(card), drawing(suitOf(card))];
  const corner = svg`<text x="10.5" y="20" class=${lane >= 10 ? "ten" : ""}>${lane}</text>
    <use href=${suit} transform="translate(10.5 30) scale(.54)"></use>`;
  const middle =
    PIPS[lane]?.map(
      ([x, y]) =>
        svg`<use href=${suit} transform="translate(${x} ${y}) scale(.56 ${y > 49 ? -0.56 : 0.56})"></use>`,
    ) ?? svg`<use href=${drawing(rankOf(card))}></use>`;
  return html`<svg class="qm-card ${ink(card)}" viewBox="0 0 70 98" role="img" aria-label=${cardName(card)} translate="no">
    <rect x=".5" y=".5" width="69" height="97" rx="6"></rect>
    ${corner}<g transform="rotate(180 35 49)">${corner}</g>${middle}
  </svg>`;
}

/** @param {string} card */
export const fullCard = (card) => guard([card, current.code], () => face(card));

/** Its car's number over its suit, and nothing else. @param {string} card */
export const miniCard = (card) =>
  html`<svg class="qm-mini ${ink(card)}" viewBox="0 0 24 33" role="img" aria-label=${cardName(card)} translate="no">
    <rect width="24" height="33" rx="3.5"></rect>
    <text x="12" y="16">${laneOf(card)}</text>
    <use href=${drawing(suitOf(card))} transform="translate(12 25) scale(.55)"></use>
  </svg>`;

/** @param {string[]} cards */
export const miniCards = (cards) =>
  cards.length ? html`<span class="qm-minis">${cards.map(miniCard)}</span>` : nothing;

/** @param {number} amount @param {string} [written] */
export const coins = (amount, written = figure(amount)) =>
  html`<span class="qm-coins" translate="no">${picture("coin")}${written}<span class="spoken"> ${t("qm-coin", { amount })}</span></span>`;
