// What a club's events mean to whoever is reading.

import { html, nothing } from "../../lit.js";
import { handle } from "../../room/events.js";
import { icon } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { announce, toast } from "../../ui/notices.js";
import { code, roomUrl } from "../../ui/page.js";
import { t } from "../../ui/words.js";
import { betweenSeasons, crowning } from "../champion.js";
import { resultsFor } from "../results.js";
import { asOwner } from "./roles.js";

/** @import { Context, Frame, GameEvent } from "../../room/board.js" */

/** @param {Context} ctx @param {number} season */
function openChampion(ctx, season) {
  const body = () => {
    const results = resultsFor(ctx);
    return html`${results && betweenSeasons(results) ? crowning(results) : nothing}
      <a class="button" href="${roomUrl(code, "/results")}?season=${season}" target="_blank">${icon("trophy")} ${t("club-all-results")}</a>`;
  };
  openDialog(() => t("club-season", { season }), body);
}

/** @type {import("../../room/events.js").Handlers<GameEvent, [ctx: Context], unknown>} */
const NEWS = {
  dealt_in: ({ seat, queued }, ctx) => queued || announce(t("club-told-in", { who: ctx.name(seat) })),
  sitting_out_set: ({ seat, on }, ctx) => on && announce(t("club-told-out", { who: ctx.name(seat) })),
  owner_changed: ({ seat }, ctx) => seat && ctx.mine.includes(seat) && toast(t("club-told-owner"), "news"),
  steward_set: ({ seat, on }, ctx) =>
    on && ctx.mine.includes(seat) && !asOwner(ctx) && toast(t("club-told-steward"), "news"),
  members_merged: ({ seat, into }, ctx) =>
    ctx.mine.includes(seat) && toast(t("club-merged", { who: ctx.name(seat), into: ctx.name(into) }), "news"),
  season_ended: ({ season }, ctx) => openChampion(ctx, season),
};

/** @param {Context} ctx @param {Frame} frame */
export function tellNews(ctx, { events }) {
  for (const event of events) handle(NEWS, event, ctx);
}
