// The player's own cards, fanned out and grouped by lane.

import { html, nothing, repeat } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";
import { rich, t } from "../../ui/words.js";
import { fullCard } from "../board/cards.js";
import { whoIs } from "../words/status.js";
import { laneOf, odds } from "../words/words.js";
import { openTrade } from "./trade.js";

/** @import { Ctx } from "../types.js" */

/** The most live cards beside which the discards still fit, on a phone and on a desk. */
const [ROOMY, TIGHT] = [4, 7];

/** @param {string[]} cards @param {(card: string) => void} [onTap] a short cut: the Trade button does the same */
const fan = (cards, onTap) =>
  repeat(cards, String, (card, place) => {
    const paired = place + 1 < cards.length && laneOf(cards[place + 1]) === laneOf(card);
    const lean = (place - (cards.length - 1) / 2) / Math.max(4, cards.length);
    return html`<li class=${paired ? "paired" : ""} data-card=${card} data-stamp=${onTap ? nothing : t("qm-out")} .style=${`--lean:${lean}`} @click=${() => onTap?.(card)}>${fullCard(card)}</li>`;
  });

/** @param {string} percent */
const prospects = (percent) =>
  html`<p class="qm-chance"><span class="qm-full">${rich("qm-hand-chance", { percent })}</span><span class="qm-brief">${rich("qm-hand-chance-brief", { percent })}</span></p>`;

/** @param {Ctx} ctx @param {string} me */
export function hand(ctx, me) {
  const { table, racing } = ctx.view;
  const [cards, lost] = [table.hands[me], table.lost[me] ?? []];
  const chance = racing ? table.chances?.[me] : undefined;
  const title = t("qm-hand", whoIs(ctx, me));
  const empty = t(table.unlicensed.includes(me) ? "qm-hand-unlicensed" : "qm-hand-empty");
  return html`<section class="panel qm-hand ${cards.length > TIGHT ? "full" : cards.length > ROOMY ? "tight" : ""}" aria-label=${title}>
    <h2>${sentence(title)}</h2>
    ${chance === undefined ? nothing : prospects(odds(chance))}
    <div class="qm-fans">
      ${cards.length ? html`<ol class="qm-fan" dir="ltr">${fan(cards, (card) => racing && openTrade(ctx, { card }))}</ol>` : html`<p class="muted">${sentence(empty)}</p>`}
      ${lost.length ? html`<ol class="qm-fan lost" dir="ltr" aria-label=${t("qm-discarded")}>${fan(lost)}</ol>` : nothing}
    </div>
    ${racing ? html`<button class="button qm-trade" aria-haspopup="dialog" @click=${() => openTrade(ctx)}>${icon("swap")}${t("qm-trade")}</button>` : nothing}
  </section>`;
}
