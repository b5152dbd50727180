// The position, in words.

import { count, listOf, ordinal } from "../../ui/text.js";
import { BLOCKS, carOf, driverOf, onField } from "../board/pieces.js";

/** @import { Block, Ctx, Field, Spot } from "../types.js" */

/** @param {Field} field @param {number} distance */
export const rowOf = ({ rows }, distance) => ((distance % rows) + rows) % rows;

/** @param {Field} field @param {number} blocks how many */
export const fieldName = ({ rows, lanes, laps, direction }, blocks) =>
  `${rows} rows, ${lanes} lanes, ${count(laps, "lap")} ${direction}, ${count(blocks, "block")}`;

/** @param {Ctx} ctx @param {Spot} spot */
export function spotName(ctx, { distance, lane }) {
  const { field } = ctx.view.table;
  if (distance === field.rows * field.laps) return `the finish, lane ${lane}`;
  if (distance < 0) return `${count(-distance, "row")} behind the line, lane ${lane}`;
  return `${rowOf(field, distance) ? `row ${rowOf(field, distance)}` : "the line"}, lane ${lane}`;
}

/** A spot of the grid, as a commentator would put it. @param {Field} field @param {Spot} spot */
export function gridSpotName({ lanes }, { distance, lane }) {
  const side = lane === 0 ? "on the inside" : lane === lanes - 1 ? "on the outside" : "in the middle";
  return `${distance < 0 ? `${count(-distance, "row")} back` : "at the front"}, ${side}`;
}

/** What is drawn on a spot, if anything. @param {Ctx} ctx @param {Spot} spot */
export function thingAt(ctx, { distance, lane }) {
  const { field, cars, blocks } = ctx.view.table;
  const row = rowOf(field, distance);
  const car = cars.filter(onField).find((each) => each.lane === lane && rowOf(field, each.distance) === row);
  const block = blocks.find((each) => each.lane === lane && each.row === row);
  return car ? `car ${car.number}` : block && `a ${BLOCKS[block.kind].name.toLowerCase()}`;
}

/** @param {Ctx} ctx */
export function whyBoxed(ctx) {
  const { boxed, steps } = ctx.view.table;
  const walls = [...new Set(boxed?.walls.map((wall) => thingAt(ctx, wall) ?? ""))].sort();
  const named = walls.length > 3 ? "Traffic" : listOf(walls).replace(/^./, (first) => first.toUpperCase());
  const leave = walls.length === 1 || walls.length > 3 ? "leaves" : "leave";
  return boxed?.path
    ? `${named} ${leave} room for ${boxed.path.length} of ${steps} steps.`
    : `${named} ${leave} no way out.`;
}

/** @param {Block} block */
export const blockName = ({ kind, row, lane, next }) =>
  `${BLOCKS[kind].name} at row ${row}, lane ${lane}${next ? `, heading for row ${next.row}, lane ${next.lane}` : ""}.`;

/** The cars in their places: those that are home, and then this turn's order. @param {import("../types.js").Table} table */
export function runningOrder({ cars, order }) {
  const rank = (/** @type {import("../types.js").Car} */ car) =>
    car.place ?? cars.length + 1 + order.indexOf(car.id);
  return [...cars].sort((one, other) => rank(one) - rank(other));
}

/** @param {Ctx} ctx */
export function readOut(ctx) {
  const { table } = ctx.view;
  const { field, blocks } = table;
  const cars = runningOrder(table).map((car) => {
    const who = `Car ${car.number}, ${ctx.name(car.seat)}`;
    if (car.place) return `${who}: finished ${ordinal(car.place)}, ${count(car.points ?? 0, "point")}.`;
    if (!onField(car)) return `${who}: not on the grid yet.`;
    return `${who}: ${spotName(ctx, car)}${field.laps > 1 ? `, lap ${car.laps_done + 1}` : ""}.`;
  });
  const task = table.steps ? `move ${count(table.steps, "step")}` : "take a spot on the grid";
  return [
    `${fieldName(field, blocks.length)}. Lane 0 is nearest the pit.`,
    ...(table.car ? [`${driverOf(ctx, carOf(ctx, table.car))} is to ${task}.`] : []),
    ...(table.boxed ? [`It is boxed in. ${whyBoxed(ctx)}`] : []),
    ...cars,
    ...blocks.map(blockName),
  ];
}
