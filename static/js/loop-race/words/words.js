// The position, in words.

import { current } from "../../ui/catalogue.js";
import { sentences, t } from "../../ui/words.js";
import { carOf, driverOf, onField } from "../board/pieces.js";

/** @import { Block, Ctx, Field, Spot } from "../types.js" */

/** @param {Field} field @param {number} distance */
export const rowOf = ({ rows }, distance) => ((distance % rows) + rows) % rows;

/** @param {Field} field @param {number} blocks how many */
export const fieldName = ({ rows, lanes, laps, direction }, blocks) =>
  t("lr-field", { rows, lanes, laps, direction, blocks });

/** @param {Ctx} ctx @param {Spot} spot */
export function spotName(ctx, { distance, lane }) {
  const { field } = ctx.view.table;
  if (distance === field.rows * field.laps) return t("lr-spot-finish", { lane });
  if (distance < 0) return t("lr-spot-behind", { rows: -distance, lane });
  const row = rowOf(field, distance);
  return row ? t("lr-spot", { row, lane }) : t("lr-spot-line", { lane });
}

/** What is drawn on a spot, if anything. @param {Ctx} ctx @param {Spot} spot */
export function thingAt(ctx, { distance, lane }) {
  const { field, cars, blocks } = ctx.view.table;
  const row = rowOf(field, distance);
  const car = cars.filter(onField).find((each) => each.lane === lane && rowOf(field, each.distance) === row);
  const block = blocks.find((each) => each.lane === lane && each.row === row);
  return car ? t("lr-thing-car", { car: car.number }) : block && t(`lr-thing-${block.kind}`);
}

/** More things than this in a car's way are just traffic. */
const MOST_NAMED = 3;

/** @param {Ctx} ctx */
export function whyBoxed(ctx) {
  const { boxed, steps } = ctx.view.table;
  const things = [...new Set(boxed?.walls.map((wall) => thingAt(ctx, wall) ?? ""))].sort();
  const [count, reach] = [things.length, { room: boxed?.path.length ?? 0, steps: steps ?? 1 }];
  if (count > MOST_NAMED) return reach.room ? t("lr-traffic-short", reach) : t("lr-traffic-shut");
  const why = reach.room
    ? t("lr-boxed-short", { things, count, ...reach })
    : t("lr-boxed-shut", { things, count });
  return why.replace(/^./, (first) => first.toLocaleUpperCase(current.locale));
}

/** @param {Block} block */
export function blockName({ kind, row, lane, next }) {
  const at = { block: t(`lr-block-${kind}`), row, lane };
  return next ? t("lr-block-heading", { ...at, toRow: next.row, toLane: next.lane }) : t("lr-block-at", at);
}

/** The cars in their places: those that are home, and then this turn's order. @param {import("../types.js").Table} table */
export function runningOrder({ cars, order }) {
  const rank = (/** @type {import("../types.js").Car} */ car) =>
    car.place ?? cars.length + 1 + order.indexOf(car.id);
  return [...cars].sort((one, other) => rank(one) - rank(other));
}

/** @param {Ctx} ctx @param {import("../types.js").Car} car */
function whereIs(ctx, car) {
  const who = { car: car.number, name: ctx.name(car.seat) };
  if (car.place) return t("lr-read-finished", { ...who, place: car.place, points: car.points ?? 0 });
  if (!onField(car)) return t("lr-read-waiting", who);
  const spot = spotName(ctx, car);
  return ctx.view.table.field.laps > 1
    ? t("lr-read-car-lap", { ...who, spot, lap: car.laps_done + 1 })
    : t("lr-read-car", { ...who, spot });
}

/** @param {Ctx} ctx */
export function readOut(ctx) {
  const { table } = ctx.view;
  const { field, blocks, steps } = table;
  const who = table.car && driverOf(ctx, carOf(ctx, table.car));
  return [
    t("lr-read-field", { field: fieldName(field, blocks.length) }),
    ...(who ? [steps ? t("lr-read-to-move", { who, steps }) : t("lr-read-to-place", { who })] : []),
    ...(table.boxed ? [sentences(t("lr-read-boxed"), whyBoxed(ctx))] : []),
    ...runningOrder(table).map((car) => whereIs(ctx, car)),
    ...blocks.map(blockName),
  ];
}
