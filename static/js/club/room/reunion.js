// Next week the room still stands at last week's finale. Those who come back would rather see who else has.

import { html, nothing } from "../../lit.js";
import { isAway, seatChip } from "../../room/widgets/seat.js";
import { icon } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { absentees, membersOf } from "../members.js";
import { isLongAgo, isLongOver, resultsFor } from "../results.js";
import { banner, lobbyTable } from "./lobby.js";

/** @import { Context } from "../../room/board.js" */

/** The `race` of the finale that this reader has asked to see all the same. */
let lookingBackAt = 0;
/** When this page last saw the evening under way, in seconds. */
let lastSeenOn = 0;

/** @param {Context} ctx */
export function isReunion(ctx) {
  if (ctx.view.phase !== "finished") lastSeenOn = Date.now() / 1000;
  // A crowd that has just watched the last race need not all ask how long ago that was.
  else if (ctx.me || isLongAgo(lastSeenOn))
    return lookingBackAt !== ctx.view.race && isLongOver(resultsFor(ctx));
  return false;
}

/** What stands in for the finale, if anything does. @param {Context} ctx @param {unknown} welcome for a fan */
export function reunion(ctx, welcome) {
  if (!isReunion(ctx)) return null;
  const members = membersOf(ctx.view);
  const here = members.filter((seat) => !isAway(ctx, seat));
  const away = members.filter((seat) => isAway(ctx, seat)).map(({ id }) => id);
  const lookBack = () => {
    lookingBackAt = ctx.view.race;
    ctx.redraw();
  };
  return html`<div class="stack club-reunion">
    ${banner(ctx)}${welcome}
    <section class="panel stack">
      <h2>${t("club-here")}</h2>
      <ul class="roster" aria-label=${t("club-here")}>${here.map(({ id }) => html`<li>${seatChip(ctx, id)}</li>`)}</ul>
      ${away.length ? html`<p class="muted">${sentence(t("club-not-here", absentees(ctx, away)))}</p>` : nothing}
    </section>
    ${lobbyTable(ctx, resultsFor(ctx))}
    <button class="button" @click=${lookBack}>${icon("flag")} ${t("last-standings")}</button>
  </div>`;
}
