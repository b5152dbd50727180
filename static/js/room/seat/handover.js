// The earlier device's last word, after its seat was handed to another.

import { html } from "../../lit.js";
import { announce, toast } from "../../ui/notices.js";
import { t } from "../../ui/words.js";
import { action, bubble } from "../screens/strips.js";
import { tokenOf } from "../seats.js";
import { whose } from "../widgets/seat.js";
import { fetchStanding, forgetStanding, standingOf } from "./standing.js";

/** @import { Context } from "../board.js" */

/** @type {string[]} */
export const styles = [];
export const words = ["seat"];

let settling = false;
let announced = "";

/** @param {Context} ctx @param {string} token @param {boolean} undo */
async function settle(ctx, token, undo) {
  settling = true;
  ctx.redraw();
  try {
    await fetchStanding(token, "handover", { undo });
    if (undo) toast(t("handover-undone"), "news");
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
  forgetStanding(token);
  settling = false;
  ctx.redraw();
}

/** @param {Context} ctx */
export function question(ctx) {
  const handed = ctx.view.handed_back;
  for (const seat of settling ? [] : ctx.mine.filter((id) => handed.includes(id))) {
    const token = tokenOf(seat) ?? "";
    const by = standingOf(ctx, token, `handed back: ${handed}`)?.handed_back_by;
    if (!by) continue;
    const text = t("handover-question", { by: ctx.name(by), whose: whose(ctx), who: ctx.name(seat) });
    if (text !== announced) announce(text);
    announced = text;
    const yes = html`<button class="button" @click=${() => settle(ctx, token, false)}>${t("handover-me")}</button>`;
    return bubble(text, [yes, action(t("handover-undo"), () => settle(ctx, token, true))], "wordy");
  }
  return null;
}
