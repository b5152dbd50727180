// The season's table: on the results page, in the lobby and the finale, and on the TV.

import { html, nothing } from "../lit.js";
import { art, icon } from "../ui/art.js";
import { sentence, verbatim } from "../ui/text.js";
import { commas, figure, signed, t } from "../ui/words.js";
import { colourOf } from "./members.js";

/** @import { Results, TableRow, View } from "../contract.js" */

/** @param {View} view @param {string} member */
export const helmet = (view, member) =>
  html`<span class="avatar">${art("helmet", colourOf(view, member))}</span>`;

/** @param {View} view @param {{member: string, name: string}} who @param {unknown} [under] */
export const nameplate = (view, { member, name }, under) =>
  html`${helmet(view, member)}<span class="stack"><span class="seat-name">${verbatim(name)}</span>${under}</span>`;

/** @param {number[]} places oldest first */
export function form(places) {
  const label = t("club-form-label", { places: commas(places.map((place) => t("place", { place }))) });
  return html`<span class="club-form" role="img" aria-label=${label} translate="no">
    ${places.map((place) => html`<b class=${place === 1 ? "won" : ""}>${figure(place)}</b>`)}
  </span>`;
}

/** Places gained in the season's last evening. @param {TableRow} row */
export const climb = ({ place, place_before: before }) => (before ?? place) - place;

/** @param {number} places */
function arrow(places) {
  if (!places) return nothing;
  const [way, count] = [/** @type {"up" | "down"} */ (places > 0 ? "up" : "down"), Math.abs(places)];
  return html`<span class=${way} role="img" aria-label=${t(`club-moved-${way}`, { count })}>${icon("down")}${verbatim(figure(count))}</span>`;
}

/**
 * @param {Results} results
 * @param {View} view
 * @param {object} [how]
 * @param {string[]} [how.own] the reader's members
 * @param {boolean} [how.moved] shows what the last evening changed
 * @param {boolean} [how.withForm]
 * @param {(row: TableRow) => void} [how.onPick] makes each name a button
 * @param {number} [how.most] rows, besides the reader's own
 */
export function seasonTable({ table }, view, { own = [], moved, withForm, onPick, most = Infinity } = {}) {
  const shown = table.filter(({ member }, index) => index < most || own.includes(member));
  const arrows = moved && shown.some(climb);
  const line = (/** @type {TableRow} */ row) => {
    const who = nameplate(view, row, withForm ? form(row.form) : nothing);
    const gain = moved
      ? html`<small>${row.gained ? verbatim(signed(row.gained)) : nothing}</small>`
      : nothing;
    return html`<tr class="${own.includes(row.member) ? "own" : ""} ${row.place === 1 ? "top" : ""}" .style=${`--climbed:${climb(row)}`}>
      <td class="club-place">${verbatim(figure(row.place))}</td>
      ${arrows ? html`<td class="club-move">${arrow(climb(row))}</td>` : nothing}
      <th scope="row" class="club-who">
        ${onPick ? html`<button class="club-name" @click=${() => onPick(row)}>${who}</button>` : html`<span class="club-name">${who}</span>`}
      </th>
      <td class="club-count">${verbatim(figure(row.evenings))}</td>
      <td class="club-wins">${verbatim(figure(row.wins))}</td>
      <td class="club-points">${verbatim(figure(row.points))}${gain}</td>
    </tr>`;
  };
  const more = table.length - shown.length;
  return html`<table class="club-table ${moved ? "club-moved" : ""}" aria-label=${t("club-table")}>
      <thead><tr>
        <th scope="col"><span class="spoken">${t("club-place")}</span></th>
        ${arrows ? html`<th scope="col" class="club-move"><span class="spoken">${t("club-change")}</span></th>` : nothing}
        <th scope="col" class="club-who">${t("club-driver")}</th>
        <th scope="col" class="club-count">${t("club-evenings")}</th>
        <th scope="col" class="club-wins">${t("club-wins")}</th>
        <th scope="col">${t("club-points")}</th>
      </tr></thead>
      <tbody>${shown.map(line)}</tbody>
    </table>
    ${more ? html`<p class="muted">${sentence(t("club-more", { count: more }))}</p>` : nothing}`;
}
