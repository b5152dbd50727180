// Along the top of the TV: the game, and whom everyone is waiting for.

import { html, nothing } from "../../lit.js";
import { TITLES } from "../../room/games.js";
import { progress } from "../../room/widgets/progress.js";
import { avatar, isAway } from "../../room/widgets/seat.js";
import { icon, picture } from "../../ui/art.js";
import { sentence, verbatim } from "../../ui/text.js";

/** @import { Context } from "../../room/board.js" */

/** @param {Context} ctx */
function waitingFor(ctx) {
  const { paused, racing, table, host, phase } = ctx.view;
  const plain = (/** @type {string} */ text) => html`<p class="tv-turn display">${sentence(text)}</p>`;
  if (paused) return plain("Paused");
  if (!racing) {
    if (!host) return nothing;
    const name = ctx.name(host);
    return plain(phase === "finished" ? `${name} picks what comes next` : `Waiting for ${name} to start`);
  }
  const seat = ctx.seat(table?.to_act);
  if (!seat) return nothing;
  const away = isAway(ctx, seat) && !seat.stand_in ? " (away)" : "";
  return html`<p class="tv-turn now display colour-${seat.colour}">
    ${avatar(ctx, seat.id)}${sentence(`${ctx.name(seat.id)}’s turn${away}`)}
  </p>`;
}

/** The TV is one of the spectators itself, so it mentions only a larger crowd. @param {Context} ctx */
export const header = (ctx) =>
  html`${picture("flag")}
    <h1>${sentence(TITLES[ctx.view.game])}</h1>
    <p class="muted">${sentence(progress(ctx.view))}</p>
    ${ctx.spectators > 1 ? html`<p class="muted">${icon("eye")} ${verbatim(ctx.spectators)} watching</p>` : nothing}
    <div class="tv-headline">${ctx.view.racing ? ctx.board.headline?.(ctx) : nothing}</div>
    ${waitingFor(ctx)}`;
