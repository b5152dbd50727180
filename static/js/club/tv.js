// The table on the TV, between evenings.

import { html, nothing } from "../lit.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";
import { betweenSeasons, crowning } from "./champion.js";
import { honoursBoard, records } from "./feats.js";
import { endsWithTonight, headline } from "./headline.js";
import { absentees } from "./members.js";
import { isLongOver, resultsFor } from "./results.js";
import { seasonTable } from "./table.js";

/** @import { Results } from "../contract.js" */
/** @import { Context } from "../room/board.js" */

export { followCorrections } from "./results.js";
export const styles = ["club/table.css", "club/feats.css", "club/tv.css"];
export const words = ["club", "club-feats"];

const ROWS = 12;
const TITLES = 2;
/** The table takes turns with whatever else wants its place, and stays up for two. */
const TURN_MS = 10_000;

let turns = { of: "", count: 0, timer: 0 };

/** Counts from when this screen came up. @param {Context} ctx */
function turn(ctx) {
  const of = `${ctx.view.phase} ${ctx.view.race}`;
  if (of !== turns.of) {
    clearInterval(turns.timer);
    const next = () => {
      turns.count++;
      if (ctx.view.phase !== "playing") ctx.redraw();
    };
    turns = { of, count: 0, timer: setInterval(next, TURN_MS) };
  }
  return turns.count;
}

/** @param {Context} ctx @param {Results} results @param {boolean} moved */
const board = ({ view }, results, moved) =>
  html`<section class="panel stack club-tv ${results.table.length > 7 ? "crowded" : ""}" tabindex="0">
    <h2>${sentence(view.club ? t("club-and-season", { name: view.club.name, season: results.season }) : t("club-table"))}</h2>
    ${betweenSeasons(results) ? crowning(results) : html`<p class="club-headline">${sentence(headline(results, moved))}</p>`}
    ${results.table.length ? seasonTable(results, view, { moved, withForm: true, most: ROWS }) : nothing}
  </section>`;

/** What stands beside the podium, while it is not the evening's story. @param {Context} ctx */
export function besidePodium(ctx) {
  const results = resultsFor(ctx);
  if (!results || (turn(ctx) % 3 === 2 && ctx.view.races_run)) return null;
  return board(ctx, results, endsWithTonight(results, ctx.view));
}

/** Those that have anything in them. @param {Context} ctx */
function pictures(ctx) {
  const results = resultsFor(ctx);
  if (!results) return [];
  const table = board(ctx, results, false);
  const feats = html`<div class="stack club-tv-feats">${honoursBoard(results, { most: TITLES })}${records(results, false)}</div>`;
  return [
    ...(results.table.length || results.honours.length ? [table, table] : []),
    ...(results.records.length || results.honours.length ? [feats] : []),
  ];
}

/** @template Picture @param {Context} ctx @param {Picture[]} round */
const inTurn = (ctx, round) => round[turn(ctx) % round.length];

/** What stands beside the grid, while it is not tonight's race. @param {Context} ctx */
export const besideGrid = (ctx) => inTurn(ctx, [...pictures(ctx), null]);

/**
 * What has a race night's screen, if the show does not. The club takes turns with the arrivals, and replaces last week's ending.
 * @param {Context} ctx
 */
export function betweenShows(ctx) {
  const { phase } = ctx.view;
  if (phase === "playing" || (phase === "finished" && !isLongOver(resultsFor(ctx)))) return null;
  const round = pictures(ctx).flatMap((picture) => (phase === "lobby" ? [null, picture] : [picture]));
  const picture = inTurn(ctx, round);
  return picture && html`<div class="stack tv-lobby club-tv-alone">${picture}</div>`;
}

/** @param {Context} ctx */
export function stillToCome(ctx) {
  const missing = ctx.view.club?.missing ?? [];
  if (!missing.length) return nothing;
  return html`<li class="free">${sentence(t("club-not-here", absentees(ctx, missing)))}</li>`;
}
