// The commitment to the dice.

import { html } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";

/** @import { Ctx } from "../types.js" */

/** The start of the commitment for the race under way, or else for the next. @param {Ctx} ctx */
export function seal({ view }) {
  const what = view.options.dice === "real" ? "shuffle is" : "dice are";
  return html`<p class="qm-seal" title=${view.commitment}>
    ${icon("shield")} ${sentence(view.racing ? `The ${what} sealed:` : `The next ${what} sealed:`)}
    <code translate="no">${view.commitment.slice(0, 12)}</code>
  </p>`;
}
