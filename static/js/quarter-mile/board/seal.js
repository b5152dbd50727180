// The commitment to the dice.

import { html } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";

/** @import { Ctx } from "../types.js" */

/** The start of the commitment for the race under way, or else for the next. @param {Ctx} ctx */
export function seal({ view }) {
  return html`<p class="qm-seal" title=${view.commitment}>
    ${icon("shield")} ${sentence(t(view.racing ? "qm-sealed" : "qm-sealed-next", { dice: view.options.dice }))}
    <code translate="no">${view.commitment.slice(0, 12)}</code>
  </p>`;
}
