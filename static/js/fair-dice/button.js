// The way to the check, whose code is fetched only when someone asks.

import { html } from "../lit.js";
import { ROLLS_DICE } from "../room/games.js";
import { onDemand } from "../room/lazy.js";
import { icon } from "../ui/art.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";

/**
 * In a game with no dice, the only luck is the draw for the grid.
 * @param {import("../room/board.js").Context} ctx @param {"button" | "menu-item"} [look]
 */
export function checkButton({ view }, look = "button") {
  const luck = ROLLS_DICE.has(view.game) ? "dice" : "draw";
  const open = async () => (await onDemand(() => import("./dialog.js")))?.openDiceCheck(view.code, luck);
  return html`<button class=${look} @click=${open}>${icon("shield")}${sentence(t(`fair-check-${luck}`))}</button>`;
}
