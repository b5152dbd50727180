// The way in to taking a move back. The rest is fetched when somebody asks.

import { html, nothing } from "../lit.js";
import { lazy, onDemand } from "../room/lazy.js";
import { icon } from "../ui/art.js";
import { t } from "../ui/words.js";

/** @import { Context } from "../room/board.js" */

const panels = lazy(() => import("./asking.js"));

/** This device's seats that may ask now. @param {Context} ctx */
function mayAsk({ view: { takeback }, mine }) {
  return takeback && !takeback.request ? mine.filter((seat) => takeback.open_to.includes(seat)) : [];
}

/** @param {Context} ctx @param {string} kind its classes */
export function takebackButton(ctx, kind) {
  if (!mayAsk(ctx).length) return nothing;
  const open = async () => (await onDemand(() => import("./asking.js")))?.openAsking(ctx, mayAsk);
  return html`<button class="button square ${kind}" aria-label=${t("lr-take-back")} title=${t("lr-take-back")}
    @click=${open}>${icon("replay")}</button>`;
}

/** The open request, with this device's part in it; null if there is none to show. @param {Context} ctx */
export const takebackRequest = (ctx) =>
  (ctx.mode === "play" && ctx.view.takeback?.request && panels(ctx)?.request(ctx)) || null;
