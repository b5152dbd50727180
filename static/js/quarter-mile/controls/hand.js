// The player's own cards, fanned out and grouped by lane.

import { html, nothing, repeat } from "../../lit.js";
import { isYou } from "../../room/widgets/seat.js";
import { icon } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";
import { fullCard } from "../board/cards.js";
import { laneOf, percent } from "../words/words.js";
import { openTrade } from "./trade.js";

/** @import { Ctx } from "../types.js" */

/** The most live cards beside which the discards still fit, on a phone and on a desk. */
const [ROOMY, TIGHT] = [4, 7];

/** @param {string[]} cards @param {(card: string) => void} [onTap] a short cut: the Trade button does the same */
const fan = (cards, onTap) =>
  repeat(cards, String, (card, place) => {
    const paired = place + 1 < cards.length && laneOf(cards[place + 1]) === laneOf(card);
    const lean = (place - (cards.length - 1) / 2) / Math.max(4, cards.length);
    return html`<li class=${paired ? "paired" : ""} data-card=${card} .style=${`--lean:${lean}`} @click=${() => onTap?.(card)}>${fullCard(card)}</li>`;
  });

/** @param {Ctx} ctx @param {string} me */
export function hand(ctx, me) {
  const { table, racing } = ctx.view;
  const [cards, lost] = [table.hands[me], table.lost[me] ?? []];
  const chance = racing ? table.chances?.[me] : undefined;
  const title = isYou(ctx, me) ? "Your hand" : `${ctx.name(me)}’s hand`;
  const empty = table.unlicensed.includes(me)
    ? "No licence, so no cards until the next deal."
    : "No cards left. Buy one, or hope for a loan.";
  return html`<section class="panel qm-hand ${cards.length > TIGHT ? "full" : cards.length > ROOMY ? "tight" : ""}" aria-label=${title}>
    <h2>${sentence(title)}</h2>
    ${chance === undefined ? nothing : html`<p class="qm-chance"><b translate="no">${percent(chance)}</b> <span class="qm-full">that one of yours wins</span><span class="qm-brief">to cash in</span></p>`}
    <div class="qm-fans">
      ${cards.length ? html`<ol class="qm-fan">${fan(cards, (card) => racing && openTrade(ctx, { card }))}</ol>` : html`<p class="muted">${sentence(empty)}</p>`}
      ${lost.length ? html`<ol class="qm-fan lost" aria-label="Discarded">${fan(lost)}</ol>` : nothing}
    </div>
    ${racing ? html`<button class="button qm-trade" aria-haspopup="dialog" @click=${() => openTrade(ctx)}>${icon("swap")}Trade</button>` : nothing}
  </section>`;
}
