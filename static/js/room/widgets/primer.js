// A game in three pictures, for those who are waiting for it to start.

import { html, nothing } from "../../lit.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";

/** @param {import("../board.js").Context} ctx */
export function primer({ board }) {
  if (!board.primer) return nothing;
  return html`<section class="panel primer">
    <h2>${t("primer-title")}</h2>
    <ol>${board.primer().map(([drawing, text]) => html`<li><span aria-hidden="true">${drawing}</span>${sentence(text)}</li>`)}</ol>
  </section>`;
}
