// Saying whether someone who asks for an away seat is its player.

import { html, keyed } from "../../lit.js";
import { api } from "../../ui/api.js";
import { announce, toast } from "../../ui/notices.js";
import { code, topDialog } from "../../ui/page.js";
import { playSound } from "../../ui/sound.js";
import { t } from "../../ui/words.js";
import { action, bubble } from "../screens/strips.js";
import { openAsks, tokenOf } from "../seats.js";

/** @import { Context } from "../board.js" */
/** @import { Ask } from "../seats.js" */

/** @type {string[]} */
export const styles = [];
export const words = ["seat"];

/** After this many noes it is a pest, and this page stops asking. */
const PATIENCE = 3;

/** @type {Set<string>} */
const answered = new Set();
let noes = 0;
let called = "";

/** @param {Context} ctx @param {Ask} ask @param {boolean} agree */
async function answer(ctx, { ask, vouchers }, agree) {
  answered.add(ask);
  ctx.redraw();
  try {
    await api(
      `/rooms/${code}/asks/${ask}`,
      { agree },
      tokenOf(ctx.mine.find((id) => vouchers.includes(id)) ?? null),
    );
    if (!agree && ++noes === PATIENCE) toast(t("vouch-enough"), "news");
  } catch (error) {
    answered.delete(ask);
    toast(/** @type {Error} */ (error).message);
    ctx.redraw();
  }
}

/** @param {Context} ctx */
export function question(ctx) {
  const ask = openAsks().find(
    ({ ask, vouchers }) => !answered.has(ask) && vouchers.some((id) => ctx.mine.includes(id)),
  );
  if (!ask || noes >= PATIENCE) return null;
  const text = t("vouch-question", { who: ctx.name(ask.seat), number: `${ask.number}` });
  if (ask.ask !== called) {
    called = ask.ask;
    playSound("chat");
    if (topDialog()) toast(t("vouch-covered", { who: ctx.name(ask.seat) }), "news");
    else announce(text);
  }
  const no = html`<button class="button" @click=${() => answer(ctx, ask, false)}>${t("vouch-no")}</button>`;
  return keyed(ask.ask, bubble(text, [no, action(t("vouch-yes"), () => answer(ctx, ask, true))], "wordy"));
}
