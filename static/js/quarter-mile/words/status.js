// The one line that says what is happening, and whose move it is.

import { html, nothing } from "../../lit.js";
import { countdown } from "../../room/widgets/countdown.js";
import { isYou } from "../../room/widgets/seat.js";
import { count, sentence } from "../../ui/text.js";
import { leader, markersPlaced, racers } from "../board/table.js";
import { carName, total } from "./words.js";

/** @import { Ctx } from "../types.js" */

const SPEEDERS = 4;

/** Once the dice are thrown it is nobody's roll. @param {Ctx} ctx */
function thrown(ctx) {
  const { dice, last_roll: roll } = ctx.view.table;
  if (!dice || !roll) return null;
  const rolls = isYou(ctx, roll.seat) ? "You roll" : `${ctx.name(roll.seat)} rolls`;
  return dice === "landed" ? `${rolls} ${total(roll.dice)}` : `${rolls}…`;
}

/** What is happening, then whose move it is. @param {Ctx} ctx @returns {[string, string]} */
export function status(ctx) {
  const { table, paused } = ctx.view;
  const name = (/** @type {number} */ lane) => (lane === table.brian ? "Brian" : carName(lane));
  if (table.winner) return [`${name(table.winner)} wins`, ""];
  if (table.stage === "result") return ["The race is called off", ""];
  if (table.stage === "trading") {
    const waiting = racers(table).filter((seat) => !table.ready.includes(seat));
    if (waiting.some((seat) => ctx.mine.includes(seat))) return ["Cards are dealt", "Trade, or tap Ready"];
    return [
      "Time to trade",
      `Waiting for ${waiting.length > 1 ? count(waiting.length, "driver") : ctx.name(waiting[0])}`,
    ];
  }
  const whose = isYou(ctx, table.to_act) ? "Your" : `${ctx.name(table.to_act)}’s`;
  if (table.flat_tire) return ["Flat tire", `${whose} dice are on the floor`];
  const move = thrown(ctx) ?? `${whose} roll`;
  if (paused) return ["Paused", move];
  if (table.stage === "speeders") {
    return [`Speeders caught: ${markersPlaced(table)} of ${SPEEDERS}`, move];
  }
  const first = leader(table);
  if (first && first.position === first.length) return [`${name(first.lane)} crosses the line`, ""];
  if (first) return [`${name(first.lane)} leads, ${first.length - first.position} to go`, move];
  return [table.lanes.some((lane) => lane.position) ? "Neck and neck" : "Green light", move];
}

/** @param {Ctx} ctx */
export function statusLine(ctx) {
  const [what, whose] = status(ctx);
  const { stage, flat_tire: flat, dice } = ctx.view.table;
  const timer = stage === "trading" ? "trade_time" : flat ? "pick_up" : "clock";
  return html`<p class="qm-status display ${ctx.myTurn || stage === "trading" ? "yours" : ""}">
    <span>${sentence(what)}</span> ${whose ? html`<b>${sentence(whose)}</b>` : nothing}${dice ? nothing : countdown(ctx, timer)}
  </p>`;
}
