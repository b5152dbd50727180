// Along the top of the TV: the game, and whom everyone is waiting for.

import { html, nothing } from "../../lit.js";
import { titleOf } from "../../room/games.js";
import { countdown } from "../../room/widgets/countdown.js";
import { progress } from "../../room/widgets/progress.js";
import { avatar, isAway } from "../../room/widgets/seat.js";
import { icon, picture } from "../../ui/art.js";
import { sentence, verbatim } from "../../ui/text.js";
import { t } from "../../ui/words.js";

/** @import { Context } from "../../room/board.js" */

/** @param {Context} ctx */
function waitingFor(ctx) {
  const { paused, racing, table, host, phase, betting } = ctx.view;
  const plain = (/** @type {string} */ text, /** @type {unknown} */ ring = nothing) =>
    html`<p class="tv-turn display">${sentence(text)}${ring}</p>`;
  if (paused) return plain(t("tv-paused"));
  if (betting?.open) return nothing;
  if (!racing) {
    if (ctx.timers.some(({ kind }) => kind === "next_race"))
      return plain(t("next-race"), countdown(ctx, "next_race"));
    if (!host) return nothing;
    const name = ctx.name(host);
    return plain(t(phase === "finished" ? "tv-host-picks" : "tv-host-starts", { name }));
  }
  const seat = ctx.seat(table?.to_act);
  if (!seat) return nothing;
  const away = isAway(ctx, seat) && !seat.stand_in;
  return html`<p class="tv-turn now display colour-${seat.colour}">
    ${avatar(ctx, seat.id)}${sentence(t(away ? "tv-turn-away" : "tv-turn", { name: seat.name }))}${countdown(ctx)}
  </p>`;
}

/**
 * The TV is one of the spectators itself, so it mentions only a larger crowd.
 * @param {Context} ctx @param {boolean} billed whether the picture has the night's title already
 */
export const header = (ctx, billed) =>
  html`${picture("flag")}
    <h1>${ctx.view.options.title && !billed ? verbatim(ctx.view.options.title) : sentence(titleOf(ctx.view.game))}</h1>
    <p class="muted">${sentence(progress(ctx.view))}</p>
    ${ctx.spectators > 1 && !ctx.view.options.bet_time ? html`<p class="muted">${icon("eye")} ${sentence(t("tv-watching", { count: ctx.spectators }))}</p>` : nothing}
    <div class="tv-headline">${ctx.view.racing ? ctx.board.headline?.(ctx) : nothing}</div>
    ${waitingFor(ctx)}`;
