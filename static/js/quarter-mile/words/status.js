// The one line that says what is happening, and whose move it is.

import { html, nothing } from "../../lit.js";
import { countdown } from "../../room/widgets/countdown.js";
import { isYou } from "../../room/widgets/seat.js";
import { current } from "../../ui/catalogue.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { leader, markersPlaced, racers } from "../board/table.js";
import { carOrBrian, total, yesNo } from "./words.js";

/** @import { Ctx } from "../types.js" */

const SPEEDERS = 4;

/** A message's parameters for a player who may be the reader. @param {Ctx} ctx @param {string | null} seat */
export const whoIs = (ctx, seat) => ({ you: yesNo(isYou(ctx, seat)), name: ctx.name(seat) });

/** Once the dice are thrown it is nobody's roll. @param {Ctx} ctx */
function thrown(ctx) {
  const { dice, last_roll: roll } = ctx.view.table;
  if (!dice || !roll) return null;
  const who = whoIs(ctx, roll.seat);
  return dice === "landed" ? t("qm-rolled", { ...who, sum: total(roll.dice) }) : t("qm-rolling", who);
}

/** What is happening, then whose move it is. @param {Ctx} ctx @returns {[string, string]} */
export function status(ctx) {
  const { table, paused } = ctx.view;
  if (table.winner) return [t("qm-wins", { car: carOrBrian(ctx, table.winner) }), ""];
  if (table.stage === "result") return [t("qm-is-off"), ""];
  if (table.stage === "trading") {
    const waiting = racers(table).filter((seat) => !table.ready.includes(seat));
    if (waiting.some((seat) => ctx.mine.includes(seat))) return [t("qm-dealt"), t("qm-trade-or-ready")];
    return [
      t("qm-trading"),
      waiting.length > 1
        ? t("qm-waiting-for-some", { count: waiting.length })
        : t("qm-waiting-for", { name: ctx.name(waiting[0]) }),
    ];
  }
  if (ctx.view.betting?.open) return [t("bets-open"), ""];
  if (table.flat_tire) return [t("qm-flat"), t("qm-dice-down", whoIs(ctx, table.to_act))];
  const move = thrown(ctx) ?? t("qm-to-roll", whoIs(ctx, table.to_act));
  if (paused) return [t("qm-paused"), move];
  if (table.stage === "speeders")
    return [t("qm-caught", { count: markersPlaced(table), all: SPEEDERS }), move];
  const first = leader(table);
  if (!first) return [t(table.lanes.some((lane) => lane.position) ? "qm-level" : "qm-green"), move];
  const [car, steps] = [carOrBrian(ctx, first.lane), first.length - first.position];
  return steps ? [t("qm-leads", { car, steps }), move] : [t("qm-crosses", { car }), ""];
}

/** @param {Ctx} ctx */
export function statusLine(ctx) {
  const [what, whose] = status(ctx);
  const { stage, flat_tire: flat, dice } = ctx.view.table;
  const timer = stage === "trading" ? "trade_time" : flat ? "pick_up" : "clock";
  return html`<p dir=${current.dir} class="qm-status display ${ctx.myTurn || stage === "trading" ? "yours" : ""}">
    <span>${sentence(what)}</span> ${whose ? html`<b>${sentence(whose)}</b>` : nothing}${dice ? nothing : countdown(ctx, timer)}
  </p>`;
}
