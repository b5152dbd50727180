// Small questions that several parts of the screen ask of the view.

/** @import { Ctx, Lane, Table } from "../types.js" */

export const PAUL = "paul";

/** Those who were dealt in, in seat order. @param {Table} table */
export const racers = (table) => Object.keys(table.hands).filter((holder) => holder !== PAUL);

/** This device's seats in the race. @param {Ctx} ctx */
export const myRacers = (ctx) => ctx.mine.filter((seat) => seat in ctx.view.table.hands);

/** The seat whose hand is shown; null for one who only watches. @param {Ctx} ctx */
export function player(ctx) {
  const seats = myRacers(ctx);
  return seats.find((seat) => seat === ctx.me) ?? seats[0] ?? null;
}

/** Whether trades come with figures. Any figure would give a used car dealer away. @param {Ctx} ctx */
export const isAdvised = ({ view }) => view.racing && view.options.odds && !view.options.dealer;

/** @param {Table} table @param {number} number */
export const laneAt = (table, number) =>
  /** @type {Lane} */ (table.lanes.find(({ lane }) => lane === number));

/** @param {Lane} lane */
export const progress = (lane) => lane.position / lane.length;

/** The car that is furthest up the strip, if one is. @param {Table} table */
export function leader(table) {
  const [first, second] = [...table.lanes].sort((a, b) => progress(b) - progress(a));
  return progress(first) > progress(second) ? first : null;
}

/** @param {Table} table */
export const markersPlaced = (table) => table.lanes.filter((lane) => lane.marker).length;
