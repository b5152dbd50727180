// The room's table of past evenings' winners.

import { html, nothing } from "../lit.js";
import { TITLES } from "../room/games.js";
import { icon } from "../ui/art.js";
import { isolate, listOf } from "../ui/text.js";

/** @import { Context, View } from "../room/board.js" */

export const styles = ["watch/ranking.css"];

/** Newest first. @param {Context} ctx @param {number} [most] */
export function pastEvenings({ view: { evenings } }, most) {
  if (!evenings.length) return nothing;
  const row = (/** @type {View["evenings"][0]} */ { game, winners, score }) =>
    html`<tr><th scope="row">${listOf(winners.map(isolate))}</th><td>${TITLES[game]}</td><td>${score}</td></tr>`;
  return html`<section class="panel stack">
    <h2>${icon("trophy")} Hall of fame</h2>
    <table class="evenings" aria-label="Past evenings’ winners">
      <thead><tr><th scope="col">Winner</th><th scope="col">Game</th><th scope="col">Score</th></tr></thead>
      <tbody translate="no">${[...evenings].reverse().slice(0, most).map(row)}</tbody>
    </table>
  </section>`;
}
