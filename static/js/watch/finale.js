// The end of the evening, on the room's page and on the TV.

import { checkButton } from "../fair-dice/button.js";
import { html, nothing } from "../lit.js";
import { TITLES } from "../room/games.js";
import { confetti, ownResult, placeOf, podium } from "../room/widgets/podium.js";
import { icon } from "../ui/art.js";
import { code, roomUrl, root } from "../ui/page.js";
import { count, isolate, listOf, sentence } from "../ui/text.js";
import { pastEvenings } from "./evenings.js";
import { bestTipsters, leaderboard, refreshTipsInTurn } from "./tips.js";

/** @import { Context, Standing } from "../room/board.js" */

export const styles = ["watch/finale.css", "watch/ranking.css"];

const MOST_NAMED = 3;
const TIPSTERS_SHOWN = 5;

/** `view.race` when the tipsters were last asked for. */
let askedAt = 0;

/** @param {Context} ctx @param {Standing[]} standings */
function verdict({ view }, standings) {
  const winners = standings.filter((standing, index) => placeOf(standing, index) === 1);
  if (!view.races_run || !winners.length) return "Rained off: no winner tonight";
  if (winners.length > MOST_NAMED) return `A dead heat, ${winners.length} abreast`;
  const names = listOf(winners.map(({ label }) => isolate(label)));
  return `${names} ${winners.length > 1 ? "share" : "wins"} the evening`;
}

/** @param {Context} ctx */
const souvenirs = (ctx) =>
  html`<div class="row even finale-links">
    <a class="button" href=${roomUrl(code, "/replay")}>${icon("replay")} Watch the replays</a>
    ${checkButton(ctx)}
    <a class="button" href="${root}/api/rooms/${code}/download" download>${icon("download")} Download the log</a>
  </div>`;

/** @param {Context} ctx */
function tipsters(ctx) {
  if (askedAt !== ctx.view.race) refreshTipsInTurn(ctx);
  askedAt = ctx.view.race;
  const best = bestTipsters(ctx, TIPSTERS_SHOWN);
  return best.length
    ? html`<section class="panel stack"><h2>${icon("eye")} Top tipsters</h2>${leaderboard(best)}</section>`
    : nothing;
}

/** The room puts the host's "play again" controls under it. @param {Context} ctx */
export function finale(ctx) {
  const { game, races_run: raced, table } = ctx.view;
  const calledOff = table && table.race > raced ? `, ${table.race - raced} called off` : "";
  const standings = ctx.board.standings(ctx);
  const inRoom = ctx.mode === "play";
  // On a TV each column scrolls by itself.
  const scrolls = inRoom ? nothing : 0;
  return html`<div class="finale">
    <section class="panel kerb finale-podium" aria-label="Final standings" tabindex=${scrolls}>
      ${raced ? confetti : nothing}
      <p class="muted">${sentence(`${TITLES[game]} · ${count(raced, "race")}${calledOff}`)}</p>
      <h2>${sentence(verdict(ctx, standings))}</h2>
      ${raced ? [ownResult(ctx, standings, (who, place) => `${who} finished ${place} of ${standings.length}.`), podium(ctx, standings)] : nothing}
    </section>
    <section class="panel stack finale-story" ?hidden=${!raced} tabindex=${scrolls}>
      <h2>How it went</h2>
      ${raced ? ctx.board.finale(ctx) : nothing}
    </section>
    ${inRoom ? html`<div class="stack finale-extras">${souvenirs(ctx)}${tipsters(ctx)}${pastEvenings(ctx)}</div>` : nothing}
  </div>`;
}
