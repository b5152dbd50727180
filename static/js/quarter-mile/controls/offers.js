// Open offers. A used car dealer's looks like any other, so with that rule on none shows odds.

import { html, nothing } from "../../lit.js";
import { lazy } from "../../room/lazy.js";
import { avatar, isYou } from "../../room/widgets/seat.js";
import { icon } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { coins, miniCard } from "../board/cards.js";
import { isAdvised } from "../board/table.js";
import { isNothing, laneOf, odds, yesNo } from "../words/words.js";

/** @import { Ctx, Offer, Side } from "../types.js" */
/** @typedef {"get" | "give" | "gives" | "for"} Lot */

const figures = lazy(() => import("./trading/figures.js"));

/** A card's chance, where an offer may show it. @param {Ctx} ctx @param {string} card */
function chanceTag(ctx, card) {
  const { table, options } = ctx.view;
  return table.odds && !options.dealer
    ? html`<small translate="no">${odds(table.odds[laneOf(card)])}</small>`
    : nothing;
}

/** @param {Ctx} ctx @param {Lot} label @param {Side} side */
const lot = (ctx, label, side) =>
  html`<span class="qm-lot">
    <span class="qm-lot-name">${sentence(t(`qm-lot-${label}`))}</span>
    ${side.cards.map((card) => html`<span class="qm-lot-card">${miniCard(card)}${chanceTag(ctx, card)}</span>`)}
    ${side.schmorters ? html`${side.cards.length ? "+" : ""}${coins(side.schmorters)}` : nothing}${isNothing(side) ? html`<i>${t("qm-empty-side")}</i>` : nothing}
  </span>`;

/** @param {Ctx} ctx @param {Side} first @param {Side} second @param {Lot[]} labels */
export const terms = (ctx, first, second, labels) =>
  html`<p class="qm-terms">${lot(ctx, labels[0], first)}${isNothing(second) ? nothing : html`<span class="qm-full muted">${icon("swap")}</span>${lot(ctx, labels[1], second)}`}</p>`;

/** Whether an offer is to or from this device. @param {Ctx} ctx @param {Offer} offer */
export const isParty = ({ mine }, { from, to }) => mine.includes(from) || mine.includes(to);

/** Those to answer first, then this device's own, then everyone else's. @param {Ctx} ctx */
export function offersByUrgency(ctx) {
  const rank = (/** @type {Offer} */ offer) =>
    ctx.mine.includes(offer.to) ? 0 : ctx.mine.includes(offer.from) ? 1 : 2;
  return [...ctx.view.table.offers].sort((a, b) => rank(a) - rank(b));
}

/** @param {Ctx} ctx @param {Offer} offer */
export function offerCard(ctx, offer) {
  const { id, from, to, give, take } = offer;
  const [incoming, outgoing] = [ctx.mine.includes(to), ctx.mine.includes(from)];
  const what = isNothing(take) ? "loan" : "trade";
  const title = isYou(ctx, from)
    ? t("qm-waiting-for", { name: ctx.name(to) })
    : t(`qm-offers-${what}`, { from: ctx.name(from), to: ctx.name(to), you: yesNo(isYou(ctx, to)) });
  const answer = (/** @type {"accept" | "decline"} */ command, /** @type {string} */ seat) => () =>
    ctx.send(command, { offer: id }, seat);
  const buttons = incoming
    ? html`<button class="button solid" @click=${answer("accept", to)}>${t("qm-accept")}</button>
        <button class="button qm-decline" aria-label=${t("qm-decline")} @click=${answer("decline", to)}>${icon("close")}<span class="qm-full">${t("qm-decline")}</span></button>`
    : html`<button class="button" @click=${answer("decline", from)}>${t("qm-withdraw")}</button>`;
  return html`<div class="qm-ask ${incoming ? "urgent" : ""}" role="group" aria-label=${title}>
    <h2>${avatar(ctx, isYou(ctx, from) ? to : from)}${sentence(title)}</h2>
    ${terms(ctx, give, take, isYou(ctx, to) ? ["get", "give"] : isYou(ctx, from) ? ["give", "get"] : ["gives", "for"])}
    ${(incoming || outgoing) && isAdvised(ctx) ? html`<p class="qm-effect">${figures(ctx)?.ofOffer(ctx, id, incoming ? to : from)}</p>` : nothing}
    ${incoming || outgoing ? html`<div class="qm-answers">${buttons}</div>` : nothing}
  </div>`;
}
