// Making an offer: tap your card, tap theirs, add schmorters if you like.

import { html, live, nothing, repeat } from "../../../lit.js";
import { avatar } from "../../../room/widgets/seat.js";
import { readAmount } from "../../../ui/amount.js";
import { icon } from "../../../ui/art.js";
import { choice } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { sentence, verbatim } from "../../../ui/text.js";
import { t } from "../../../ui/words.js";
import { coins, miniCard } from "../../board/cards.js";
import { isAdvised, myRacers, player, racers } from "../../board/table.js";
import { isNothing, sideName } from "../../words/words.js";
import { nextAction } from "../action.js";
import { isParty, offerCard, offersByUrgency } from "../offers.js";
import { adviceOn, firstAdvice, forgetQuestion } from "./advice.js";
import { newShelf, suggestions } from "./deals.js";
import {
  beginDraft,
  cardsOf,
  clearDesk,
  DISCARDS,
  draftOf,
  isGarbled,
  isPicked,
  proposal,
  resumer,
  wholeOffer,
} from "./draft.js";
import * as figures from "./figures.js";

/** @import { Ctx, Offer } from "../../types.js" */

export const styles = ["quarter-mile/trade.css", ...figures.styles];
export const words = ["quarter-mile-trade", ...figures.words];

/** @param {Ctx} ctx @param {string} holder */
function picker(ctx, holder) {
  const draft = draftOf(ctx);
  const cards = cardsOf(ctx, holder);
  const button = (/** @type {string} */ card) => {
    const picked = isPicked(draft, holder, card);
    const toggle = () => {
      if (holder !== draft.from && holder !== DISCARDS) draft.to = holder;
      draft.picks[picked ? "delete" : "add"](`${holder} ${card}`);
      ctx.redraw();
    };
    return html`<button class="qm-pick" aria-pressed=${picked} @click=${toggle}>${miniCard(card)}${figures.ofCard(ctx, card)}</button>`;
  };
  return html`<div class="qm-picks">${cards.length ? repeat(cards, String, button) : html`<p class="muted">${t("qm-no-cards")}</p>`}</div>`;
}

/** @param {Ctx} ctx @param {"give" | "take"} side */
function amountField(ctx, side) {
  const draft = draftOf(ctx);
  const set = (/** @type {string} */ text) => {
    draft.amounts[side] = text;
    ctx.redraw();
  };
  const step = (/** @type {"less" | "more"} */ way, /** @type {string} */ sign, /** @type {number} */ by) =>
    html`<button class="button square" data-taps="quick" aria-label=${t(`qm-coins-${side}-${way}`)}
      @click=${() => set(`${Math.max(0, proposal(ctx)[side].schmorters + by) || ""}`)}>${icon(sign)}</button>`;
  return html`<span class="qm-amount">
    ${step("less", "minus", -1)}
    <input class="field" aria-label=${t(`qm-coins-${side}`)} inputmode="numeric" maxlength="9" placeholder="0" .value=${live(draft.amounts[side])}
      aria-invalid=${readAmount(draft.amounts[side]) === null} @input=${(/** @type {{target: HTMLInputElement}} */ event) => set(event.target.value)}>
    ${step("more", "plus", 1)}
  </span>`;
}

/** @param {Ctx} ctx @param {string} seat */
function rival(ctx, seat) {
  const draft = draftOf(ctx);
  const { table } = ctx.view;
  const choose = () => {
    draft.to = seat;
    ctx.redraw();
  };
  return html`<li class="qm-rival">
    <button class="button" aria-pressed=${seat === draft.to} @click=${choose}>
      ${avatar(ctx, seat)}<span class="seat-name">${verbatim(ctx.seat(seat)?.name)}</span>${coins(table.purses[seat])}
    </button>
    ${picker(ctx, seat)}
  </li>`;
}

/** @param {Ctx} ctx @param {() => void} close */
function footer(ctx, close) {
  const draft = draftOf(ctx);
  const { to, give, take } = proposal(ctx);
  const garbled = isGarbled(draft);
  const whole = wholeOffer(ctx);
  const send = async () => {
    if (!whole || !(await ctx.send("offer", whole, draft.from))) return;
    clearDesk(ctx);
    close();
  };
  const terms = { name: ctx.name(to), give: sideName(give), take: sideName(take) };
  const summary = t(isNothing(take) ? "qm-sum-loan" : "qm-sum-trade", terms);
  const missing = t(give.cards.length ? "qm-pick-theirs" : "qm-pick-both");
  const action = nextAction(ctx);
  const playable = action.ready && ctx.view.table.stage !== "trading";
  return html`<div class="qm-trade-foot ${playable || draft.picks.size ? "" : "blank"}">
    <p class=${garbled ? "problem" : ""} aria-live="polite">${sentence(garbled ? t("qm-whole-only") : whole ? summary : missing)}</p>
    ${isAdvised(ctx) ? html`<p class="qm-effect" aria-live="polite">${figures.ofDraft(ctx, draft.from)}</p>` : nothing}
    ${playable ? html`<button class="button qm-now" @click=${action.onClick}>${icon("dice")}${sentence(action.label)}</button>` : nothing}
    <button class="button solid" aria-disabled=${!whole} @click=${send}>${sentence(t(whole && isNothing(take) ? "qm-lend" : "qm-send"))}</button>
  </div>`;
}

/** @param {Ctx} ctx */
function bringBack(ctx) {
  const resume = resumer(ctx);
  if (!resume) return nothing;
  return html`<button class="button" @click=${resume}>${icon("replay")} ${t("qm-offer-resume")}</button>`;
}

/**
 * One that is being sent is left out, or it would flash up just before the sheet closes.
 * @param {Ctx} ctx @param {Set<string>} known the ids of those that this sheet opened with, or has listed since
 */
function openOffers(ctx, known) {
  const leaving = (/** @type {Offer} */ { id, from }) =>
    ctx.busy && from === draftOf(ctx).from && !known.has(id);
  const offers = offersByUrgency(ctx).filter((offer) => isParty(ctx, offer) && !leaving(offer));
  for (const { id } of offers) known.add(id);
  return offers;
}

/** @param {Ctx} ctx @param {ReturnType<typeof newShelf>} shelf @param {Set<string>} known @param {() => void} close */
function builder(ctx, shelf, known, close) {
  const draft = draftOf(ctx);
  const { table, options, race } = ctx.view;
  if (race !== draft.race) {
    queueMicrotask(close);
    return nothing;
  }
  const advice = adviceOn(ctx, { seat: draft.from, offer: wholeOffer(ctx) });
  const choices = myRacers(ctx).map((seat) => ({ value: seat, label: ctx.name(seat) }));
  const onChange = (/** @type {string} */ seat) => {
    beginDraft(ctx, seat);
    ctx.redraw();
  };
  const lemons = html`<details class="fold">
    <summary>${t("qm-sell-lemon")}</summary>
    <p class="muted">${t("qm-sell-lemon-how")}</p>
    ${picker(ctx, DISCARDS)}
  </details>`;
  const rivals = racers(table).filter((seat) => seat !== draft.from);
  return html`${choices.length > 1 ? choice({ label: t("qm-offer-who"), choices, value: draft.from, onChange }) : nothing}
    ${bringBack(ctx)}
    ${isAdvised(ctx) ? [suggestions(ctx, shelf, advice, close), figures.legend()] : nothing}
    <section class="qm-trade-side" aria-label=${t("qm-you-give")}>
      <header><h3>${t("qm-you-give")}</h3>${coins(0, "")}${amountField(ctx, "give")}</header>
      ${picker(ctx, draft.from)}${options.dealer && table.discards.length ? lemons : nothing}
    </section>
    <section class="qm-trade-side" aria-label=${t("qm-you-get")}>
      <header><h3>${t("qm-you-get")}</h3>${coins(0, "")}${amountField(ctx, "take")}</header>
      <ol>${repeat(rivals, String, (seat) => rival(ctx, seat))}</ol>
    </section>
    ${repeat(
      openOffers(ctx, known),
      (offer) => offer.id,
      (offer) => offerCard(ctx, offer),
    )}
    ${footer(ctx, close)}`;
}

/** @param {Ctx} ctx @param {{card?: string, to?: string}} start what was tapped to get here */
export async function openSheet(ctx, { card, to }) {
  const from = player(ctx) ?? "";
  const draft = beginDraft(ctx, from);
  const rivals = racers(ctx.view.table).filter((seat) => seat !== from);
  if (to || rivals.length === 1) draft.to = to ?? rivals[0];
  if (card) draft.picks.add(`${from} ${card}`);
  const shelf = newShelf(!card && !to, await firstAdvice(ctx, from));
  const known = new Set(ctx.view.table?.offers.map(({ id }) => id));
  openDialog(
    () => t("qm-offer"),
    (close) => builder(ctx, shelf, known, close),
    { onClose: () => forgetQuestion(ctx) },
  );
}
