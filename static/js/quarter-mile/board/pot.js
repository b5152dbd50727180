import { html } from "../../lit.js";
import { picture } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";
import { figure, t } from "../../ui/words.js";
import { moneys } from "../words/words.js";

/** @import { Ctx } from "../types.js" */

/** The pot, beside the strip or in a phone's top bar. @param {Ctx} ctx */
export function pot(ctx) {
  const { table, phase } = ctx.view;
  return html`<span class="qm-pot ${table.pot ? "" : "empty"}">
    ${picture("pot")}<b translate="no">${figure(table.pot)}</b>
    <span>
      <b>${sentence(t("qm-coin", { amount: table.pot }))}</b>
      <small>${sentence(t(phase === "finished" ? "qm-for-paul" : "qm-in-pot"))}<span class="qm-full"> · ${sentence(moneys(table.pot))}</span></small>
    </span>
  </span>`;
}
