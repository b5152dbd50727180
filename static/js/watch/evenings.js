// The room's table of past evenings' winners.

import { html, nothing } from "../lit.js";
import { titleOf } from "../room/games.js";
import { icon } from "../ui/art.js";
import { code, roomUrl } from "../ui/page.js";
import { isolate, listOf, t } from "../ui/words.js";

/** @import { Context, View } from "../room/board.js" */

export const styles = ["watch/ranking.css"];
export const words = ["rankings"];

/** Newest first. @param {Context} ctx @param {number} [most] */
export function pastEvenings({ mode, view: { evenings } }, most) {
  if (!evenings.length) return nothing;
  const row = (/** @type {View["evenings"][0]} */ { game, winners, score }) =>
    html`<tr><th scope="row">${listOf(winners.map(isolate))}</th><td>${titleOf(game)}</td><td>${score}</td></tr>`;
  return html`<section class="panel stack">
    <h2>${icon("trophy")} ${t("rank-fame")}</h2>
    <table class="evenings" aria-label=${t("rank-fame-label")}>
      <thead><tr><th scope="col">${t("rank-winner")}</th><th scope="col">${t("rank-game")}</th><th scope="col">${t("rank-score")}</th></tr></thead>
      <tbody translate="no">${[...evenings].reverse().slice(0, most).map(row)}</tbody>
    </table>
    ${mode === "play" ? html`<a class="button" href=${roomUrl(code, "/results")} target="_blank">${t("rank-results")}</a>` : nothing}
  </section>`;
}
