// The pit lane: whatever asks for a word from the player besides the dice. One thing at a time, most urgent first.

import { html, keyed, nothing, repeat } from "../../lit.js";
import { avatar } from "../../room/widgets/seat.js";
import { icon } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { miniCard } from "../board/cards.js";
import { openDrivers } from "../board/drivers.js";
import { seal } from "../board/seal.js";
import { isAdvised, myRacers, player } from "../board/table.js";
import { grab, grabbers } from "./action.js";
import { isParty, offerCard, offersByUrgency } from "./offers.js";
import { openTrade } from "./trade.js";

/** @import { Ctx } from "../types.js" */

/** "Race, seat" for each player that this device would rather not lend to. @returns {Set<string>} */
const newSnubs = () => new Set();

/** Out of the race for want of a card, with none on offer. @param {Ctx} ctx @param {string} seat */
const needsCard = ({ view: { table } }, seat) =>
  table.stage === "racing" &&
  table.out.includes(seat) &&
  !table.unlicensed.includes(seat) &&
  !table.offers.some((offer) => offer.to === seat && offer.give.cards.length);

/** @param {Ctx} ctx @param {string} to */
function openLoan(ctx, to) {
  let lending = false;
  openDialog(
    () => t("qm-lend-to", { name: ctx.name(to) }),
    (close) => {
      if (!needsCard(ctx, to) || !lenders(ctx).length) {
        close();
        if (ctx.view.racing && !lending) toast(t("qm-lend-late", { name: ctx.name(to) }), "news");
        return nothing;
      }
      const cardsOf = (/** @type {string} */ seat) => {
        const lend = async (/** @type {string} */ card) => {
          if (lending) return;
          lending = true;
          if (await ctx.send("offer", { to, give: { cards: [card] } }, seat)) close();
          lending = false;
        };
        const button = (/** @type {string} */ card) =>
          html`<button class="qm-pick" @click=${() => lend(card)}>${miniCard(card)}</button>`;
        return html`<div class="qm-picks">${avatar(ctx, seat)}${repeat(ctx.view.table.hands[seat], String, button)}</div>`;
      };
      return html`<p>${t("qm-lend-how")}</p>
      ${lenders(ctx).map(cardsOf)}`;
    },
  );
}

/** @param {Ctx} ctx */
const lenders = (ctx) => myRacers(ctx).filter((seat) => ctx.view.table.hands[seat].length);

/** When someone is out, the others are asked whether to lend a card. @param {Ctx} ctx */
function plea(ctx) {
  const { table, race } = ctx.view;
  const snubbed = ctx.keep(newSnubs);
  const needy = table.out.find((seat) => needsCard(ctx, seat) && !snubbed.has(`${race} ${seat}`));
  if (!needy || !lenders(ctx).length) return null;
  const snub = () => {
    for (const seat of table.out) snubbed.add(`${race} ${seat}`);
    ctx.redraw();
  };
  return html`<div class="qm-ask urgent" role="group" aria-label=${t("qm-plea")}>
    <h2>${avatar(ctx, needy)}${sentence(t("qm-plea-who", { name: ctx.name(needy) }))}</h2>
    <p class="muted">${t("qm-plea-why")}</p>
    <div class="qm-answers">
      <button class="button solid" aria-haspopup="dialog" @click=${() => openLoan(ctx, needy)}>${t("qm-lend")}</button>
      <button class="button qm-decline" aria-label=${t("qm-not-now")} @click=${snub}>${icon("close")}<span class="qm-full">${t("qm-not-now")}</span></button>
    </div>
  </div>`;
}

/** The pause to trade is short, so a phone shows the way to the suggested deals. @param {Ctx} ctx */
function opening(ctx) {
  const { stage, ready } = ctx.view.table;
  if (stage !== "trading" || !isAdvised(ctx) || myRacers(ctx).every((seat) => ready.includes(seat)))
    return null;
  return html`<div class="qm-brief qm-opening">
    <button class="button solid" aria-haspopup="dialog" @click=${() => openTrade(ctx)}>${t("qm-see-deals")}</button>
  </div>`;
}

/** On a shared device, each player has a button of their own to slap. @param {Ctx} ctx */
function scramble(ctx) {
  const seats = grabbers(ctx);
  if (seats.length < 2) return null;
  return html`<div class="qm-scramble row even">
    ${seats.map((seat) => html`<button class="button qm-now" @click=${() => grab(ctx, seat)}>${sentence(t("qm-grabs", { name: ctx.name(seat) }))}</button>`)}
  </div>`;
}

/** What the host can call just now. @param {Ctx} ctx */
export function hostCalls(ctx) {
  const { table, options, host } = ctx.view;
  if (!ctx.isHost || table?.stage !== "racing") return [];
  const bump = {
    label: t("qm-call-bump"),
    brief: t("qm-bump"),
    sign: "warning",
    call: () => openDrivers(ctx, { title: () => t("qm-who-bumped") }),
  };
  const flat = {
    label: t("qm-call-flat"),
    brief: t("qm-call-flat-brief"),
    sign: "dice",
    call: () => ctx.send("flat_tire", {}, host),
  };
  return [...(options.dwi ? [bump] : []), ...(options.tow_truck ? [flat] : [])];
}

/** The tower's last word and the host's calls, which stay under whatever is asked. @param {Ctx} ctx */
function quiet(ctx) {
  const calls = hostCalls(ctx).map(
    ({ label, brief, sign, call }) =>
      html`<button class="button qm-call" aria-label=${label} @click=${call}>${icon(sign)}<span>${brief}</span></button>`,
  );
  const advice = t(player(ctx) && ctx.view.racing ? "qm-no-offers-yet" : "qm-no-offers");
  const sealed = ctx.mode === "replay" ? nothing : html`<div class="qm-full">${seal(ctx)}</div>`;
  return html`<div class="qm-quiet">
    <h2 class="qm-full">${t("qm-pit")}</h2>
    <p class="qm-full muted">${sentence(advice)}</p>
    <p class="qm-brief qm-latest">${sentence(ctx.lines[0]?.text ?? t("qm-tower-waits"))}</p>
    ${calls.length ? html`<div class="qm-answers">${calls}</div>` : sealed}${opening(ctx)}
  </div>`;
}

/** @param {Ctx} ctx */
export function pit(ctx) {
  const offers = offersByUrgency(ctx);
  const own = offers.filter((offer) => isParty(ctx, offer));
  const [offer, ...others] = own.length ? own : offers;
  const incoming = offer && ctx.mine.includes(offer.to);
  const card = offer && keyed(offer.id, offerCard(ctx, offer));
  const ask = scramble(ctx) ?? (incoming ? card : null) ?? plea(ctx) ?? (own.length ? card : null);
  const calls = hostCalls(ctx).length > 0;
  // Other people's offers are only news: a phone leaves them to the tower.
  return html`<section class="panel qm-pit ${ask ? "asking" : calls ? "" : "idle"} ${card && !own.length ? "overheard" : ""}" aria-label=${t("qm-pit")}>
    ${ask ?? (card && html`<div class="qm-full">${card}</div>`)}${!ask || calls ? quiet(ctx) : nothing}
    ${others.length ? html`<span class="badge solid qm-more">${sentence(t("qm-more", { count: others.length }))}</span>` : nothing}
  </section>`;
}
