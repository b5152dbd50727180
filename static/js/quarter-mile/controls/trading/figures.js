// What a card is worth, and what a trade would change.

import { html, nothing } from "../../../lit.js";
import { picture } from "../../../ui/art.js";
import { figure, rich, t } from "../../../ui/words.js";
import { isAdvised } from "../../board/table.js";
import { laneOf, odds } from "../../words/words.js";
import { adviceOn, isToThePoint } from "./advice.js";

/** @import { Ctx, Effect } from "../../types.js" */

export const styles = ["quarter-mile/figures.css"];
export const words = ["quarter-mile-advice"];

/** To a tenth, and never "−0.0". @param {number} amount in schmorters */
const tenths = (amount) =>
  figure(Math.round(amount * 10) / 10 || 0, { minimumFractionDigits: 1 }).replace("-", "−");

/** @param {"chance" | "share"} what @param {[number, number]} figures @param {(value: number) => string} write */
function change(what, [was, will], write) {
  const [before, after] = [write(was), write(will)];
  const way = before === after ? "" : will > was ? "up" : "down";
  return html`<span class="qm-change ${way}">
    <span aria-hidden="true">${rich(`qm-${what}-change`, { before, after })}</span>
    <span class="spoken">${t(`qm-${what}-said`, { before, after })}</span>
  </span>`;
}

/** @param {Effect | undefined} effect */
export const changes = (effect) =>
  effect ? [change("chance", effect.chance, odds), change("share", effect.share, tenths)] : nothing;

/** @param {Ctx} ctx @param {string} id @param {string} seat on either side of it */
export const ofOffer = (ctx, id, seat) => changes(adviceOn(ctx)?.advice?.offers[id]?.[seat]);

/** @param {Ctx} ctx @param {string} seat whose draft it is */
export function ofDraft(ctx, seat) {
  const answer = adviceOn(ctx);
  return changes(answer && isToThePoint(ctx, answer) ? answer.advice?.what_if?.[seat] : undefined);
}

/** Goes under a card, and takes its room before the figures arrive. @param {Ctx} ctx @param {string} card */
export function ofCard(ctx, card) {
  if (!isAdvised(ctx)) return nothing;
  const known = adviceOn(ctx)?.advice?.cards[laneOf(card)];
  if (!known) return html`<span class="qm-worth"></span>`;
  const [percent, worth] = [odds(known.chance), tenths(known.worth)];
  return html`<span class="qm-worth" role="img" aria-label=${t("qm-worth-said", { percent, worth })} translate="no">
    <small>${percent}</small><small dir="ltr">${picture("coin")}${worth}</small>
  </span>`;
}

export const legend = () => html`<p class="qm-legend muted">${t("qm-worth-legend")}</p>`;
