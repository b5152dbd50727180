// The offer that a player is putting together.

import { readAmount } from "../../../ui/amount.js";

/** @import { Ctx } from "../../types.js" */
/** @typedef {ReturnType<typeof blank>} Draft */

export const DISCARDS = "discards";

/** @param {number} race @param {string} from */
const blank = (race, from) => ({
  race,
  from,
  to: /** @type {string | null} */ (null),
  /** "Holder card" for each, so that a card that moves is no longer picked. */
  picks: /** @type {Set<string>} */ (new Set()),
  /** As typed, so that an update changes nothing under the caret. */
  amounts: { give: "", take: "" },
});

const newDesk = () => ({
  draft: blank(0, ""),
  /** One that was closed unsent, perhaps only to roll. It comes back if asked for. */
  shelved: /** @type {Draft | null} */ (null),
});

/** @param {Ctx} ctx */
export const draftOf = (ctx) => ctx.keep(newDesk).draft;

/** Starts afresh, and shelves what was there. @param {Ctx} ctx @param {string} from */
export function beginDraft(ctx, from) {
  const desk = ctx.keep(newDesk);
  // A single card is only the tap that opened the sheet.
  if (desk.draft.picks.size > 1 || Object.values(desk.draft.amounts).some(Boolean)) desk.shelved = desk.draft;
  desk.draft = blank(ctx.view.race, from);
  return desk.draft;
}

/** Once it has been sent. @param {Ctx} ctx */
export function clearDesk(ctx) {
  const { race, from } = draftOf(ctx);
  Object.assign(ctx.keep(newDesk), { draft: blank(race, from), shelved: null });
}

/** What brings back this player's shelved offer, if there is one. @param {Ctx} ctx */
export function resumer(ctx) {
  const desk = ctx.keep(newDesk);
  const { draft, shelved } = desk;
  if (shelved?.race !== draft.race || shelved.from !== draft.from) return null;
  return () => {
    Object.assign(desk, { draft: shelved, shelved: null });
    ctx.redraw();
  };
}

/** @param {Ctx} ctx @param {string} holder */
export const cardsOf = ({ view: { table } }, holder) =>
  holder === DISCARDS ? table.discards : table.hands[holder];

/** Of other players' cards, only the chosen partner's count. @param {Draft} draft @param {string} holder @param {string} card */
export const isPicked = (draft, holder, card) =>
  [draft.from, draft.to, DISCARDS].includes(holder) && draft.picks.has(`${holder} ${card}`);

/** @param {Ctx} ctx */
export function proposal(ctx) {
  const draft = draftOf(ctx);
  const picked = (/** @type {string | null} */ holder) =>
    holder ? cardsOf(ctx, holder).filter((card) => isPicked(draft, holder, card)) : [];
  const amount = (/** @type {string} */ text) => readAmount(text) ?? 0;
  return {
    to: draft.to,
    give: { cards: [draft.from, DISCARDS].flatMap(picked), schmorters: amount(draft.amounts.give) },
    take: { cards: picked(draft.to), schmorters: amount(draft.amounts.take) },
  };
}

/** @param {Draft} draft */
export const isGarbled = (draft) => Object.values(draft.amounts).some((text) => readAmount(text) === null);

/** The proposal, once it is fit to send. @param {Ctx} ctx */
export function wholeOffer(ctx) {
  const { to, give, take } = proposal(ctx);
  return to && give.cards.length + take.cards.length && !isGarbled(draftOf(ctx)) ? { to, give, take } : null;
}
