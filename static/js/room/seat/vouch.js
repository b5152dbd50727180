// Saying whether someone who asks for an away seat is its player.

import { html, keyed } from "../../lit.js";
import { api } from "../../ui/api.js";
import { announce, toast } from "../../ui/notices.js";
import { code, topDialog } from "../../ui/page.js";
import { playSound } from "../../ui/sound.js";
import { action, bubble } from "../screens/strips.js";
import { openAsks, tokenOf } from "../seats.js";

/** @import { Context } from "../board.js" */
/** @import { Ask } from "../seats.js" */

/** @type {string[]} */
export const styles = [];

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
    if (!agree && ++noes === PATIENCE) toast("You will not be asked that again until you reload.", "news");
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
  const text = `Is that ${ctx.name(ask.seat)} on a new device? Their screen shows\u00a0${ask.number}.`;
  if (ask.ask !== called) {
    called = ask.ask;
    playSound("chat");
    if (topDialog())
      toast(`Someone is asking for ${ctx.name(ask.seat)}’s seat. Close this to answer.`, "news");
    else announce(text);
  }
  const no = html`<button class="button" @click=${() => answer(ctx, ask, false)}>No</button>`;
  return keyed(ask.ask, bubble(text, [no, action("Yes", () => answer(ctx, ask, true))], "wordy"));
}
