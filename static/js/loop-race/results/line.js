// The field as the first car crosses the line.

/** @import { Ctx, Frame } from "../types.js" */

/** From the view before, since a car that is waved in with the winner has left the field. @param {Frame} frame @param {Ctx["view"]} before */
export function atTheLine({ events }, { table }) {
  const first = events.find((event) => event.type === "car_finished" && event.place === 1);
  if (first?.type !== "car_finished" || first.how !== "line") return null;
  const finish = table.field.rows * table.field.laps;
  return table.cars.map(({ id, seat, number, distance }) => ({
    id: seat,
    number,
    behind: id === first.car ? 0 : finish - (distance ?? 0),
  }));
}
