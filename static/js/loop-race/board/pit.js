// The middle of the oval: the lap, and who moves how far this turn.

import { html, nothing, repeat } from "../../lit.js";
import { isYou } from "../../room/widgets/seat.js";
import { icon } from "../../ui/art.js";
import { current } from "../../ui/catalogue.js";
import { sentence, verbatim } from "../../ui/text.js";
import { rich, t } from "../../ui/words.js";
import { teamMark } from "./drivers.js";
import { carArt, carOf } from "./pieces.js";

/** @import { Oval } from "./oval.js" */
/** @import { Ctx } from "../types.js" */

/** The box that fits between the pit's round ends. @param {Oval} oval */
export function pitBox(oval) {
  const across = oval.pitRadius * (oval.upright ? 1.62 : 1.56) - 6;
  const along = oval.straight + oval.pitRadius * (oval.upright ? 1.25 : 1.05) - 6;
  return oval.upright ? { width: across, height: along } : { width: along, height: across };
}

/** How many columns give the largest cards. @param {number} cards @param {number} width @param {number} height */
function columnsFor(cards, width, height) {
  const size = (/** @type {number} */ columns) =>
    Math.min(width / columns / 1.35, height / Math.ceil(cards / columns));
  return Array.from({ length: cards }, (_, n) => n + 1).reduce((best, n) =>
    size(n) > size(best) ? n : best,
  );
}

/** @param {Ctx} ctx @param {string} id @param {number} index */
function card(ctx, id, index) {
  const { stage, car: acting, order } = ctx.view.table;
  const car = carOf(ctx, id);
  const state = id === acting ? "up" : index < order.indexOf(acting ?? "") ? "done" : "";
  const own = isYou(ctx, car.seat);
  const task =
    stage === "placing"
      ? rich(own ? "lr-card-pick-you" : "lr-card-pick", { place: index + 1 })
      : rich(own ? "lr-card-move-you" : "lr-card-move", { steps: index + 1 });
  return html`<li class="loop-card ${state} ${own ? "own" : ""} colour-${ctx.seat(car.seat)?.colour}"
    data-card=${id} aria-current=${id === acting}><div>
    <span class="loop-card-name">${own ? html`<span>${t("you")}</span>` : verbatim(ctx.seat(car.seat)?.name)}</span>
    ${carArt(ctx, car)}<span class="loop-card-number" aria-hidden="true">${car.number}</span>
    <span class="loop-card-task ${car.place ? "" : "due"}" translate="no">${car.place ? html`${icon("flag")} <b>${t("place", { place: car.place })}</b>` : task}</span>
  </div>${teamMark(ctx, car.seat)}</li>`;
}

/** A player's own lap, which may not be the leader's. @param {Ctx} ctx */
export function lapName(ctx) {
  const { stage, field, cars, car: acting } = ctx.view.table;
  if (stage !== "racing") return t(stage === "placing" ? "lr-grid" : "lr-finish");
  const own = cars.filter((car) => (ctx.myTurn ? car.id === acting : car.seat === ctx.me && !car.place));
  const done = Math.max(...(own.length ? own : cars).map((car) => car.laps_done));
  return t("lr-lap-of", { lap: Math.min(field.laps, done + 1), laps: field.laps });
}

/** @param {Oval} oval @param {Ctx} ctx */
export function pit(oval, ctx) {
  const { order, stage } = ctx.view.table;
  if (stage === "result") return nothing;
  const { width, height } = pitBox(oval);
  const roomy = width > 330 && height > 150;
  const titled = height > 110;
  const type = Math.max(15, Math.min(height / 7, width / 5, 52));
  const left = height - (titled ? type * 1.25 : 0) - (roomy ? type * 0.8 : 0);
  const columns = columnsFor(order.length, width, left);
  const tall = Math.min(left / Math.ceil(order.length / columns), (width / columns) * 1.15);
  const wide = Math.min(width / columns, tall * 2.2);
  const motto = t(`lr-motto-${stage}`);
  return html`<div class="loop-pit" dir=${current.dir} .style=${`font-size:${type}px;--columns:${columns};--wide:${wide}px;--tall:${tall}px`}>
    ${titled ? html`<p class="display">${sentence(lapName(ctx))}</p>` : nothing}
    <ol aria-label=${t("lr-order")}>${repeat(order, String, (id, index) => card(ctx, id, index))}</ol>
    ${roomy ? html`<p class="loop-motto">${sentence(motto)}</p>` : nothing}
  </div>`;
}
