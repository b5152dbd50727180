// One member's card: their season, their form, and how they stand against each of the others.

import { html, nothing } from "../../lit.js";
import { api } from "../../ui/api.js";
import { openDialog, redrawDialogs } from "../../ui/dialog.js";
import { code } from "../../ui/page.js";
import { sentence, verbatim } from "../../ui/text.js";
import { figure, isolate, t } from "../../ui/words.js";
import { form, nameplate } from "../table.js";

/** @import { HeadToHead, TableRow, View } from "../../contract.js" */

/** @param {View} view @param {HeadToHead} rival */
function duel(view, rival) {
  const { won, level, lost } = rival;
  const share = (/** @type {number} */ count) => html`<i .style=${`flex:${count}`}></i>`;
  return html`<li>
    <span class="club-name">${nameplate(view, rival)}</span>
    ${sentence(level ? t("club-duel-level", { won, level, lost }) : t("club-duel", { won, lost }))}
    <span class="club-duel">${[won, level, lost].map(share)}</span>
  </li>`;
}

/** @param {string} label @param {string} value */
const fact = (label, value) => html`<div><dt>${label}</dt><dd class="display">${verbatim(value)}</dd></div>`;

/** @param {View} view @param {number} season @param {TableRow} row */
export async function openMember(view, season, row) {
  /** @type {() => unknown} */
  let duels = () => html`<p class="waiting">${t("club-loading")}</p>`;
  openDialog(
    () => isolate(row.name),
    () => html`<dl class="club-figures">
        ${fact(t("club-place"), t("place", { place: row.place }))}${fact(t("club-points"), figure(row.points))}
        ${fact(t("club-wins"), figure(row.wins))}${fact(t("club-evenings"), figure(row.evenings))}
      </dl>
      <h3>${t("club-form")}</h3>
      <div class="row">${form(row.form)}<p class="club-small">${t("club-form-hint")}</p></div>
      ${duels()}`,
  );
  try {
    const { head_to_heads: rivals } = await api(`/rooms/${code}/results/${row.member}?season=${season}`);
    duels = () =>
      rivals.length
        ? html`<h3>${t("club-duels")}</h3>
          <ul class="club-rivals" aria-label=${t("club-duels")}>${rivals.map((rival) => duel(view, rival))}</ul>`
        : nothing;
  } catch (error) {
    duels = () => html`<p class="problem" role="alert">${/** @type {Error} */ (error).message}</p>`;
  }
  redrawDialogs();
}
