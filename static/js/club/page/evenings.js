// Each evening of the season, newest first, folded down to its date and its winner.

import { html, nothing, repeat } from "../../lit.js";
import { titleOf } from "../../room/games.js";
import { artUrl, icon } from "../../ui/art.js";
import { sentence, verbatim } from "../../ui/text.js";
import { figure, signed, t } from "../../ui/words.js";
import { dayOf } from "../dates.js";
import { replayUrl } from "../feats.js";
import { nameplate } from "../table.js";

/** @import { EveningResult, EveningRow, Results, View } from "../../contract.js" */

/** Where a score is a gain or a loss. */
const NET_SCORES = new Set(["quarter-mile"]);
const AT_A_TIME = 10;
const MOST_NAMED = 3;

let shown = AT_A_TIME;

/** @param {EveningResult} evening */
function verdict({ standings }) {
  const names = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  if (standings.length === 1) return t("club-alone", { names });
  if (names.length > MOST_NAMED) return t("club-dead-heat", { count: names.length });
  return t("club-won", { names, count: names.length });
}

/** @param {EveningResult} evening @param {View} view @param {string[]} own */
function standings(evening, view, own) {
  const score = NET_SCORES.has(evening.game) ? signed : figure;
  const line = (/** @type {EveningRow} */ row) =>
    html`<tr class="${own.includes(row.member) ? "own" : ""} ${row.place === 1 ? "top" : ""}">
      <td class="club-place">${verbatim(figure(row.place))}</td>
      <th scope="row" class="club-who"><span class="club-name">${nameplate(view, row)}</span></th>
      <td>${verbatim(score(row.score))}</td>
      <td class="club-points">${verbatim(figure(row.points))}</td>
    </tr>`;
  return html`<table class="club-table" aria-label=${t("club-standings", { day: dayOf(evening) })}>
    <thead><tr>
      <th scope="col"><span class="spoken">${t("club-place")}</span></th>
      <th scope="col" class="club-who">${t("club-driver")}</th>
      <th scope="col">${t("club-score")}</th>
      <th scope="col">${t("club-points")}</th>
    </tr></thead>
    <tbody>${evening.standings.map(line)}</tbody>
  </table>`;
}

/** @param {Results} results @param {View} view @param {string[]} own @param {() => void} redraw */
export function evenings(results, view, own, redraw) {
  const all = [...results.evenings, ...results.struck].sort((a, b) => b.evening - a.evening);
  if (!all.length) return nothing;
  const entry = (/** @type {EveningResult} */ evening) => {
    const struck = results.struck.includes(evening);
    return html`<details class="fold ${struck ? "struck" : ""}" ?open=${evening === results.evenings.at(-1)}>
      <summary>
        <img src=${artUrl(`poster-${evening.game}`)} alt="">
        <span class="stack">
          ${sentence(struck ? t("club-struck") : verdict(evening))}
          <span class="club-small">${sentence(`${dayOf(evening)} · ${titleOf(evening.game)}`)}</span>
        </span>
      </summary>
      ${standings(evening, view, own)}
      <a class="button" href=${replayUrl(evening.first_race)}>${icon("replay")} ${t("club-replay")}</a>
    </details>`;
  };
  const more = () => {
    shown += 5 * AT_A_TIME;
    redraw();
  };
  return html`<section class="panel stack club-evenings">
    <h2>${t("club-evenings")}</h2>
    ${repeat(all.slice(0, shown), ({ evening }) => evening, entry)}
    ${all.length > shown ? html`<button class="button" @click=${more}>${t("club-earlier")}</button>` : nothing}
  </section>`;
}
