// Who drives what, the teams, and the key to the board.

import { html, nothing, repeat } from "../../lit.js";
import { isAway, seatBadges } from "../../room/widgets/seat.js";
import { picture } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { sentence, verbatim } from "../../ui/text.js";
import { signed, t } from "../../ui/words.js";
import { runningOrder } from "../words/words.js";
import { BLOCK_ART, carArt, isOurs, shortName, teamName, teamOf } from "./pieces.js";

/** @import { Car, Ctx } from "../types.js" */

/** The initial of a driver's team, so that nobody blocks a team-mate by mistake. @param {Ctx} ctx @param {string} seat */
export function teamMark(ctx, seat) {
  const team = teamOf(ctx, seat);
  if (!team) return nothing;
  return html`<span class="loop-team ${isOurs(ctx, seat) ? "ours" : ""}" role="img" aria-label=${teamName(team.team)}
    translate="no">${[...shortName(team)][0]}</span>`;
}

/** @param {Ctx} ctx @param {Car} car @param {number} index @param {boolean} narrow */
function driver(ctx, car, index, narrow) {
  const { totals, race, field, stage, car: acting } = ctx.view.table;
  const seat = ctx.seat(car.seat);
  const team = teamOf(ctx, car.seat);
  const lap = field.laps > 1 && stage === "racing" ? t("lr-lap", { lap: car.laps_done + 1 }) : "";
  const total = race > 1 && stage !== "result" ? t("lr-points", { n: totals[car.seat] }) : "";
  const news = car.place ? signed(car.points ?? 0) : [lap, total].filter(Boolean).join(" · ");
  return html`<li class=${car.id === acting ? "up" : ""}>
    <b class="loop-place" translate="no">${t("place", { place: index + 1 })}</b>
    ${carArt(ctx, car)}<span class="spoken">${sentence(t("lr-car", { car: car.number }))}</span>
    <span class="seat-name">${verbatim(seat?.name)}</span>
    ${narrow ? teamMark(ctx, car.seat) : nothing}
    ${team && !narrow ? html`<span class="badge">${verbatim(shortName(team))}</span>` : nothing}
    ${seat && ctx.mode === "play" && (seat.stand_in || seat.left || isAway(ctx, seat)) ? seatBadges(ctx, car.seat) : nothing}
    <span class="loop-news ${car.place ? "home" : ""}">${sentence(news)}</span>
  </li>`;
}

/** @param {Ctx} ctx @param {{narrow?: boolean}} [room] a narrow list gives each team by its initial */
export const drivers = (ctx, { narrow = false } = {}) =>
  html`<ol class="loop-drivers">
    ${repeat(
      runningOrder(ctx.view.table),
      (car) => car.id,
      (car, index) => driver(ctx, car, index, narrow),
    )}
  </ol>`;

/** @param {Ctx} ctx */
export function legend(ctx) {
  const kinds = new Set(ctx.view.table.blocks.map((block) => block.kind));
  const entry = (/** @type {unknown} */ mark, /** @type {string} */ name, /** @type {string} */ does) =>
    html`<li>${mark}<span class="control-text"><b>${sentence(name)}</b> <small>${sentence(does)}</small></span></li>`;
  return html`<ul class="loop-legend">
    ${entry(html`<span class="loop-lit-mark"></span>`, t("lr-lit"), t("lr-lit-does"))}
    ${[...kinds].map((kind) => entry(picture(BLOCK_ART[kind]), t(`lr-block-${kind}`), t(`lr-does-${kind}`)))}
  </ul>`;
}

/** For a screen with no room for them beside the board. @param {Ctx} ctx */
export const showDrivers = (ctx) =>
  openDialog(
    () => t("lr-drivers"),
    () =>
      ctx.view.game === "loop-race" && ctx.view.table
        ? html`${drivers(ctx)}<h3>${t("lr-legend")}</h3>${legend(ctx)}`
        : nothing,
  );
