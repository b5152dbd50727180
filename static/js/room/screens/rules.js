// The rules over the board, taken from their own page.

import { html } from "../../lit.js";
import { openDialog } from "../../ui/dialog.js";
import { loadStyles, root } from "../../ui/page.js";
import { TITLES } from "../games.js";

/** @param {string} game */
async function fetchRules(game) {
  const [response] = await Promise.all([fetch(`${root}/rules/${game}`), loadStyles(["rules.css"])]);
  const rules = new DOMParser().parseFromString(await response.text(), "text/html").querySelector(".rules");
  if (!rules) throw new Error("No rules on that page");
  return rules;
}

/** @param {import("../board.js").Context} ctx */
export async function openRules(ctx) {
  /** @type {unknown} */
  let rules = html`<p class="muted">Fetching the rule book…</p>`;
  openDialog(`${TITLES[ctx.view.game]} rules`, () => rules, { wide: true });
  rules = await fetchRules(ctx.view.game).catch(
    () => html`<p class="problem">The rule book did not arrive. Check your connection and open it again.</p>`,
  );
  ctx.redraw();
}
