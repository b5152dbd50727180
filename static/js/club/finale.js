// In the finale: how the evening moved the table, and for the host of an ordinary room, the offer of a club.

import { html, nothing } from "../lit.js";
import { icon, picture } from "../ui/art.js";
import { code, roomUrl } from "../ui/page.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";
import { endsWithTonight, headline } from "./headline.js";
import { openNaming } from "./naming.js";
import { resultsFor } from "./results.js";
import { climb, seasonTable } from "./table.js";

/** @import { Results } from "../contract.js" */
/** @import { Context } from "../room/board.js" */

export const styles = ["club/table.css"];
export const words = ["club"];

const ROWS = 8;
/** More spectators than this would all ask for the table at once. They get the link to it. */
const CROWD = 20;

/** @param {Context} ctx @param {Results} results */
function ownMove({ mine }, { table }) {
  const row = table.find(({ member }) => member === mine[0]);
  if (!row?.gained || mine.length > 1) return nothing;
  const way = climb(row) > 0 ? "up" : climb(row) < 0 ? "down" : "same";
  const text = t("club-your-move", { way, gained: row.gained, place: t("place", { place: row.place }) });
  return html`<p class="own-result">${sentence(text)}</p>`;
}

/** In a new tab, so that the seat stays connected. */
export const resultsLink = () =>
  html`<a class="button" href=${roomUrl(code, "/results")} target="_blank">${icon("trophy")} ${t("club-all-results")}</a>`;

/** @param {Context} ctx */
const offer = (ctx) =>
  html`<div class="club-offer">
    ${picture("watch/cup")}
    <p><b>${t("club-offer")}</b> ${t("club-offer-means")}</p>
    <button class="button solid" @click=${() => openNaming(ctx)}>${t("club-make")}</button>
  </div>`;

/** @param {Context} ctx */
export function tableMoved(ctx) {
  const { view } = ctx;
  const results = ctx.mine.length || ctx.spectators <= CROWD ? resultsFor(ctx) : null;
  const moved = results !== null && endsWithTonight(results, view);
  const rivals = results && (view.club || results.table.length > 1);
  return html`<section class="panel stack club-tonight">
    ${ctx.isHost && !view.club ? offer(ctx) : nothing}
    <h2>${sentence(view.club ? t("club-and-season", { name: view.club.name, season: view.club.season }) : t("club-table"))}</h2>
    ${rivals ? html`<div><p>${sentence(headline(results, moved))}</p>${moved ? ownMove(ctx, results) : nothing}</div>` : nothing}
    ${rivals && results.table.length ? seasonTable(results, view, { own: ctx.mine, moved, most: ROWS }) : nothing}
    ${resultsLink()}
  </section>`;
}
