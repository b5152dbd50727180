// After a race: what the winner paid, and to whom.

import { html, nothing } from "../../../lit.js";
import { confetti } from "../../../room/widgets/podium.js";
import { sentence } from "../../../ui/text.js";
import { t } from "../../../ui/words.js";
import { contenderArt, contenderName } from "../../tips.js";
import { coins, fact, heading, name, notice, price } from "./parts.js";

/** @import { Context } from "../../../room/board.js" */
/** @typedef {NonNullable<import("../../../contract.js").ToteMessage["payout"]>} Payout */

const NAMED = 5;

/** How it went, in a sentence. @param {Context} ctx @param {Payout} payout */
export function payoutsCue(ctx, { winner, backers, pool }) {
  if (winner === null) return t("show-returned");
  const runner = contenderName(ctx, winner);
  return backers ? t("show-shared", { count: backers, pool }) : t("show-unbacked", { runner });
}

/** @param {Payout["best"][0]} fan @param {number} index */
const winnings = (fan, index) =>
  html`<li .style=${`--nth:${index}`}>
    ${name(fan.name)}<span class="muted">${sentence(t("show-stake", { amount: fan.staked }))}</span>${coins(fan.won)}
  </li>`;

/** @param {Context} ctx @param {Payout} payout */
export function payouts(ctx, payout) {
  const { winner, best, carried, pays } = payout;
  const told = payoutsCue(ctx, payout);
  if (winner === null) return notice("cone", told);
  const kept = carried
    ? fact(t(ctx.view.phase === "finished" ? "show-pauls" : "show-carried"), coins(carried))
    : nothing;
  // The only backers may have been removed since.
  if (!best.length) return notice("pot", told, kept);
  return html`<section class="panel kerb show-winner">
      ${confetti}${contenderArt(ctx, winner)}
      <h2>${name(contenderName(ctx, winner))}</h2>
      ${fact(t("show-pays"), html`<bdi class="display show-price" dir="ltr" translate="no">${price(pays)}</bdi>`)}
      <p>${sentence(told)}</p>
    </section>
    <section class="show-paid">
      ${heading(t("show-payouts"))}
      <ol class="show-rows" aria-label=${t("show-payouts")}>${best.slice(0, NAMED).map(winnings)}</ol>
      ${kept}
    </section>`;
}
