// Driving by keyboard. The arrows are the driver's own: up is forward, wherever the car points.

import { announce } from "../../ui/notices.js";
import { t } from "../../ui/words.js";
import { carOf, onField } from "../board/pieces.js";
import { thingAt } from "../words/words.js";
import { choices, confirm, follow, hold, holdPath, picked, same } from "./plan.js";

/** @import { Ctx, Field } from "../types.js" */

/** The rows and lanes that an arrow key stands for. @param {string} key @param {Field} field */
export function arrow(key, field) {
  const left = field.direction === "clockwise" ? 1 : -1;
  /** @type {Record<string, [number, number] | undefined>} */
  const ways = { ArrowUp: [1, 0], ArrowDown: [-1, 0], ArrowLeft: [0, left], ArrowRight: [0, -left] };
  return ways[key];
}

/** Adds a step to the path, or takes one back. @param {Ctx} ctx @param {[number, number]} way */
function steer(ctx, [rows, lanes]) {
  const { car: id, steps, field, moves } = ctx.view.table;
  const car = carOf(ctx, id);
  if (!onField(car)) return;
  const [sofar, step] = [picked(ctx), rows ? "F" : lanes < 0 ? "I" : "O"];
  const path = sofar?.path ?? "";
  const [before, , next] = [car, car, ...follow(car, path + step)].slice(-3);
  if (rows < 0 || same(next, before)) return holdPath(ctx, path.slice(0, -1));
  const home = moves.some((move) => same(move, sofar)) && sofar?.distance === field.rows * field.laps;
  if (path.length === steps || home) return announce(t("lr-no-steps"));
  const inTheWay = next.lane < 0 || next.lane >= field.lanes ? t("lr-thing-kerb") : thingAt(ctx, next);
  if (inTheWay) announce(t("lr-no-way", { thing: inTheWay }));
  else holdPath(ctx, path + step);
}

/** Goes to the next lit spot that way. @param {Ctx} ctx @param {[number, number]} way */
function shift(ctx, [rows, lanes]) {
  const from = picked(ctx);
  if (!from) return hold(ctx, choices(ctx)[0]);
  const offsets = choices(ctx).map((spot) => {
    const [on, out] = [spot.distance - from.distance, spot.lane - from.lane];
    return { spot, along: on * rows + out * lanes, aside: Math.abs(on * lanes + out * rows) };
  });
  const [best] = offsets
    .filter(({ along }) => along > 0)
    .sort((a, b) => a.aside - b.aside || a.along - b.along);
  if (best) hold(ctx, best.spot);
}

/** @param {Ctx} ctx @param {KeyboardEvent} event */
function onKey(ctx, event) {
  const target = /** @type {Element} */ (event.target);
  if (ctx.view.game !== "loop-race" || !ctx.myTurn || !choices(ctx).length || event.defaultPrevented) return;
  if (event.altKey || event.ctrlKey || event.metaKey || target.closest("dialog, input, select, textarea"))
    return;
  // A move would end the request unanswered.
  if (ctx.view.takeback?.request) return;
  const { field, moves } = ctx.view.table;
  const way = arrow(event.key === "Backspace" ? "ArrowDown" : event.key, field);
  if (way) {
    // Enter must then confirm, not press whichever button was last used.
    if (!target.closest(".loop-action"))
      /** @type {HTMLElement} */ (ctx.element.querySelector(".loop-scroller"))?.focus();
    (moves.length ? steer : shift)(ctx, way);
  } else if (event.key === "Escape") hold(ctx, null);
  else if (event.key === "Enter" && !target.closest("button, a, summary")) confirm(ctx);
  else return;
  event.preventDefault();
}

/** @param {Ctx} ctx */
const newListener = (ctx) => document.addEventListener("keydown", (event) => onKey(ctx, event));

/** On the player's turn the keys work wherever the focus is, so that no update has to move it. @param {Ctx} ctx */
export const listenForKeys = (ctx) => ctx.keep(newListener);
