// The rules over the board, taken from their own page.

import { html } from "../../lit.js";
import { current } from "../../ui/catalogue.js";
import { openDialog } from "../../ui/dialog.js";
import { loadStyles, root } from "../../ui/page.js";
import { t } from "../../ui/words.js";
import { titleOf } from "../games.js";

/** @param {string} game @param {string} language */
async function fetchRules(game, language) {
  const [response] = await Promise.all([
    fetch(`${root}/rules/${game}?lang=${language}`),
    loadStyles(["rules.css"]),
  ]);
  const rules = new DOMParser().parseFromString(await response.text(), "text/html").querySelector(".rules");
  if (!rules) throw new Error("No rules on that page");
  return rules;
}

/** @param {import("../board.js").Context} ctx */
export function openRules(ctx) {
  const { game } = ctx.view;
  /** By language: undefined on the way, and null if they never came. @type {Map<string, Element | null | undefined>} */
  const books = new Map();
  const fetchBook = async (/** @type {string} */ language) => {
    books.set(language, undefined);
    books.set(language, await fetchRules(game, language).catch(() => null));
    ctx.redraw();
  };
  const body = () => {
    if (!books.has(current.code)) fetchBook(current.code);
    const book = books.get(current.code);
    if (book === null) return html`<p class="problem">${t("rules-missing")}</p>`;
    return book ?? html`<p class="muted">${t("rules-fetching")}</p>`;
  };
  openDialog(() => t("game-rules", { title: titleOf(game) }), body, { wide: true });
}
