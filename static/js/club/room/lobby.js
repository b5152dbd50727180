// A club's lobby: its name over the door, and the top of its table.

import { html, nothing } from "../../lit.js";
import { icon, picture } from "../../ui/art.js";
import { code, roomUrl } from "../../ui/page.js";
import { sentence, verbatim } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { headline } from "../headline.js";
import { resultsFor } from "../results.js";
import { seasonTable } from "../table.js";
import { sitOut } from "./bench.js";
import { openOffice } from "./office.js";
import { clubOf, isBenched, isOut } from "./roles.js";

/** @import { Context } from "../../room/board.js" */

const ROWS = 5;

/** @param {Context} ctx */
export function banner(ctx) {
  const { name, season } = clubOf(ctx);
  const { me } = ctx;
  const racing =
    me && ctx.view.phase === "lobby" && ctx.mine.length === 1 && !isOut(ctx, me) && !isBenched(ctx, me);
  return html`<section class="panel club-banner">
    ${picture("watch/cup")}
    <div><h2>${verbatim(name)}</h2><p class="muted">${sentence(t("club-season", { season }))}</p></div>
    <div class="row even">
      <a class="button" href=${roomUrl(code, "/results")} target="_blank">${icon("trophy")} ${t("menu-results")}</a>
      ${me ? html`<button class="button" @click=${() => openOffice(ctx)}>${icon("people")} ${t("club-office")}</button>` : nothing}
      ${racing ? html`<button class="button" @click=${() => sitOut(ctx, me, true)}>${icon("eye")} ${t("club-sit-out")}</button>` : nothing}
    </div>
  </section>`;
}

/** @param {Context} ctx */
export function lobbyTable(ctx, results = ctx.me ? resultsFor(ctx) : null) {
  if (!results) return nothing;
  return html`<section class="panel stack">
    <h2>${t("club-table")}</h2>
    <p>${sentence(headline(results, false))}</p>
    ${results.table.length ? seasonTable(results, ctx.view, { own: ctx.mine, most: ROWS }) : nothing}
  </section>`;
}
