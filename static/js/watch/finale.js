// The end of the evening, on the room's page and on the TV.

import { checkButton } from "../fair-dice/button.js";
import { html, nothing } from "../lit.js";
import { titleOf } from "../room/games.js";
import { lazy } from "../room/lazy.js";
import { confetti, placeOf, podium, yourResult } from "../room/widgets/podium.js";
import { icon } from "../ui/art.js";
import { code, roomUrl, root } from "../ui/page.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";
import { bestTipsters, leaderboard, refreshTipsInTurn } from "./tips.js";

/** @import { Context, Standing } from "../room/board.js" */

export const styles = ["watch/finale.css", "watch/ranking.css"];
export const words = ["finale", "rankings"];

const league = lazy(() => import("../club/finale.js"));

const MOST_NAMED = 3;
const TIPSTERS_SHOWN = 5;

/** `view.race` when the tipsters were last asked for. */
let askedAt = 0;

/** @param {Context} ctx @param {Standing[]} standings */
function verdict({ view }, standings) {
  const winners = standings.filter((standing, index) => placeOf(standing, index) === 1);
  if (!view.races_run || !winners.length) return t("finale-no-winner");
  if (winners.length > MOST_NAMED) return t("finale-dead-heat", { count: winners.length });
  return t("finale-winners", { names: winners.map(({ label }) => label), count: winners.length });
}

/** @param {Context} ctx @param {Standing[]} standings */
const ownPlace = (ctx, standings) =>
  yourResult(ctx, standings, ({ who, place }) =>
    t(who === "team" ? "finale-your-team" : "finale-you", { place, count: standings.length }),
  );

/** @param {Context} ctx */
const souvenirs = (ctx) =>
  html`<div class="row even finale-links">
    <a class="button" href=${roomUrl(code, "/replay")}>${icon("replay")} ${t("finale-replays")}</a>
    ${checkButton(ctx)}
    <a class="button" href="${root}/api/rooms/${code}/download" download>${icon("download")} ${t("finale-download")}</a>
  </div>`;

/** @param {Context} ctx */
function tipsters(ctx) {
  if (askedAt !== ctx.view.race) refreshTipsInTurn(ctx);
  askedAt = ctx.view.race;
  const best = bestTipsters(ctx, TIPSTERS_SHOWN);
  return best.length
    ? html`<section class="panel stack"><h2>${icon("eye")} ${t("rank-tipsters")}</h2>${leaderboard(best)}</section>`
    : nothing;
}

/**
 * The room puts the host's "play again" controls under it.
 * @param {Context} ctx @param {unknown} [instead] of the evening's story
 */
export function finale(ctx, instead) {
  const { game, races_run: raced, table } = ctx.view;
  const off = (table?.race ?? 0) - raced;
  const races = off > 0 ? t("finale-races-off", { count: raced, off }) : t("finale-races", { count: raced });
  const standings = ctx.board.standings(ctx);
  const inRoom = ctx.mode === "play";
  // On a TV each column scrolls by itself.
  const scrolls = inRoom ? nothing : 0;
  const story = html`<section class="panel stack finale-story" ?hidden=${!raced} tabindex=${scrolls}>
    <h2>${t("finale-story")}</h2>
    ${raced ? ctx.board.finale(ctx) : nothing}
  </section>`;
  return html`<div class="finale">
    <section class="panel kerb finale-podium" aria-label=${t("final-standings")} tabindex=${scrolls}>
      ${raced ? confetti : nothing}
      <p class="muted">${sentence(`${titleOf(game)} · ${races}`)}</p>
      <h2>${sentence(verdict(ctx, standings))}</h2>
      ${raced ? [ownPlace(ctx, standings), podium(ctx, standings)] : nothing}
    </section>
    ${inRoom ? league(ctx)?.tableMoved(ctx) : nothing}
    ${instead ?? story}
    ${inRoom ? html`<div class="stack finale-extras">${souvenirs(ctx)}${tipsters(ctx)}</div>` : nothing}
  </div>`;
}
