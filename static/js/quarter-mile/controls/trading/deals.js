// The deals that the server suggests. One tap sends one.

import { html, nothing } from "../../../lit.js";
import { avatar } from "../../../room/widgets/seat.js";
import { sentence } from "../../../ui/text.js";
import { t } from "../../../ui/words.js";
import { terms } from "../offers.js";
import { draftOf } from "./draft.js";
import { changes } from "./figures.js";

/** @import { Ctx, Deal } from "../../types.js" */
/** @import { Answer } from "./advice.js" */
/** @typedef {ReturnType<typeof newShelf>} Shelf */

const MOST_DEALS = 3;

/**
 * One sheet's list of deals.
 * @param {boolean} open false for a player who came with a card or a partner in mind
 * @param {boolean} known false on a slow line: room is kept for them, so that nothing moves under a thumb
 */
export const newShelf = (open, known) => ({
  open,
  /** The most that it has held. It never shrinks, or each roll would move the cards under it. */
  places: known ? 0 : MOST_DEALS,
});

/** Those sent from here, which are not suggested again once they have been turned down. @returns {Set<string>} */
const newTried = () => new Set();

/** @param {Ctx} ctx @param {Deal} deal */
const nameOf = (ctx, { to, give, take }) => JSON.stringify([ctx.view.race, to, give, take]);

/** @param {Ctx} ctx @param {Deal} deal @param {() => void} close */
function row(ctx, deal, close) {
  const { from } = draftOf(ctx);
  const { kind, to, give, take, effects } = deal;
  const name = nameOf(ctx, deal);
  const send = async () => {
    if (!(await ctx.send("offer", { to, give, take }, from))) return;
    ctx.keep(newTried).add(name);
    close();
  };
  return html`<li class="qm-deal">
    <h3>${avatar(ctx, to)}${sentence(t(`qm-deal-${kind}`, { name: ctx.name(to) }))}</h3>
    ${terms(ctx, give, take, ["give", "get"])}
    <button class="button solid" data-meaning=${name} aria-label=${t("qm-deal-send-to", { name: ctx.name(to) })} @click=${send}>${t("qm-deal-send")}</button>
    <p class="qm-effect">${changes(effects[from])}</p>
  </li>`;
}

/** @param {Ctx} ctx @param {Shelf} shelf @param {Answer | null} answer @param {() => void} close */
export function suggestions(ctx, shelf, answer, close) {
  const known = answer?.question.seat === draftOf(ctx).from ? answer.advice?.deals : undefined;
  const deals = (known ?? []).filter((deal) => !ctx.keep(newTried).has(nameOf(ctx, deal)));
  shelf.places = Math.max(shelf.places, deals.length);
  const onToggle = (/** @type {{target: HTMLDetailsElement}} */ event) => {
    shelf.open = event.target.open;
  };
  return html`<details class="fold qm-deals" .open=${shelf.open} @toggle=${onToggle}>
    <summary>${t("qm-deals")}</summary>
    <div .style=${`--places:${shelf.places}`}>
      ${deals.length ? html`<ol>${deals.map((deal) => row(ctx, deal, close))}</ol>` : nothing}
      ${known && !deals.length ? html`<p class="muted">${t("qm-no-deals")}</p>` : nothing}
    </div>
  </details>`;
}
