// The head of the page and the chart: which season this is, and how it has gone.

import { html, live, nothing } from "../../lit.js";
import { lineChart } from "../../ui/chart.js";
import { code, keepLanguage, roomUrl, spellCode } from "../../ui/page.js";
import { sentence, verbatim } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { shortDayOf } from "../dates.js";
import { headline } from "../headline.js";
import { colourOf } from "../members.js";
import { helmet } from "../table.js";

/** @import { Results, TableRow, View } from "../../contract.js" */

const STEPS = 3;

/** @param {number} season */
export const seasonUrl = (season) => keepLanguage(`${roomUrl(code, "/results")}?season=${season}`);

/** @param {Results} results */
function seasonPicker({ club, season, seasons }) {
  if (seasons === 1) return club ? html`<p class="muted">${t("club-season", { season })}</p>` : nothing;
  const choose = (/** @type {{target: HTMLSelectElement}} */ event) =>
    location.assign(seasonUrl(Number(event.target.value)));
  const option = (/** @type {number} */ each) =>
    html`<option value=${each} .selected=${live(each === season)}>${t("club-season", { season: each })}</option>`;
  return html`<select class="field" aria-label=${t("club-season-picker")} @change=${choose}>
    ${Array.from({ length: seasons }, (_, n) => option(seasons - n))}
  </select>`;
}

/** @param {Results} results @param {View} view @param {string[]} own */
export function hero(results, view, own) {
  const step = (/** @type {TableRow} */ { member, name, place, points }) =>
    html`<li class="place-${place} ${own.includes(member) ? "own" : ""}">
      ${helmet(view, member)}
      <span class="podium-name"><span class="seat-name">${verbatim(name)}</span></span>
      <span class="podium-step"><b>${sentence(t("place", { place }))}</b> ${sentence(t("club-points-short", { points }))}</span>
    </li>`;
  const top = results.table.slice(0, STEPS);
  return html`<section class="panel kerb stack podium club-hero">
    <h1>${results.club ? verbatim(results.club) : sentence(t("club-room-results", { code: spellCode(code) }))}</h1>
    ${seasonPicker(results)}
    <p class="club-headline">${sentence(headline(results, false))}</p>
    ${top.length ? html`<ol class="podium-top" aria-label=${t("club-top")}>${top.map(step)}</ol>` : nothing}
  </section>`;
}

/** One evening makes no line worth drawing. @param {Results} results @param {View} view */
export function seasonChart({ chart, table, evenings }, view) {
  if (evenings.length < 2) return nothing;
  const series = chart.map(({ member, points }) => ({
    label: table.find((row) => row.member === member)?.name ?? "",
    colour: colourOf(view, member),
    values: [0, ...points],
  }));
  const ticks = ["", ...evenings.map(shortDayOf)];
  return html`<section class="panel">${lineChart({ title: t("club-chart"), series, ticks, min: 0, mostTicks: 5 })}</section>`;
}
