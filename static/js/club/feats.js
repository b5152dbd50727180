// What a club brags about: its records, and the honours board.

import { html, nothing } from "../lit.js";
import { icon, picture } from "../ui/art.js";
import { code, keepLanguage, roomUrl } from "../ui/page.js";
import { sentence, verbatim } from "../ui/text.js";
import { figure, isolate, listOf, t } from "../ui/words.js";
import { dayOf } from "./dates.js";

/** @import { ClubRecord, Honour, Member, Results } from "../contract.js" */

/** @type {Record<string, string>} */
const PICTURES = { longest_streak: "watch/fire", biggest_pot: "pot", most_boxed_in: "barrier" };

/** @param {number} race */
export const replayUrl = (race) => keepLanguage(`${roomUrl(code, "/replay")}?race=${race}`);

/** @param {Member[]} members */
export const namesOf = (members) => listOf(members.map(({ name }) => isolate(name)));

/** @param {Results} results @param {boolean} linked to their replays, which a TV cannot follow */
export function records({ records: all }, linked) {
  if (!all.length) return nothing;
  const card = (/** @type {ClubRecord} */ feat) => {
    const face = html`${picture(PICTURES[feat.record] ?? "flag")}
      <span class="stack">
        <span class="club-small">${sentence(t("club-record", { record: feat.record }))}</span>
        <b translate="no">${namesOf(feat.holders)}</b>
        <span class="club-small">${sentence(dayOf(feat))}</span>
      </span>
      <span class="display">${verbatim(figure(feat.value))}</span>`;
    return linked
      ? html`<li><a class="club-record" href=${replayUrl(feat.race)}>${face}${icon("play")}<span class="spoken">${t("club-replay")}</span></a></li>`
      : html`<li class="club-record">${face}</li>`;
  };
  return html`<section class="panel stack">
    <h2>${t("club-records")}</h2>
    <ul class="club-records" aria-label=${t("club-records")}>${all.map(card)}</ul>
  </section>`;
}

/** Newest first. @param {Results} results @param {{most?: number, urlOf?: (season: number) => string}} how */
export function honoursBoard({ honours }, { most, urlOf }) {
  if (!honours.length) return nothing;
  const row = (/** @type {Honour} */ { season, champions, points }) => {
    const label = sentence(t("club-honour", { season, points }));
    return html`<li>
      <span class="display" translate="no">${namesOf(champions)}</span>
      ${urlOf ? html`<a class="button bare" href=${urlOf(season)}>${label}${icon("next")}</a>` : html`<span class="muted">${label}</span>`}
    </li>`;
  };
  return html`<section class="panel stack club-honours">
    <h2>${picture("watch/cup")} ${t("club-honours")}</h2>
    <ol aria-label=${t("club-honours")}>${[...honours].reverse().slice(0, most).map(row)}</ol>
  </section>`;
}
