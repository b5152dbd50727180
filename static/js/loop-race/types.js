// Loop Race's part of the view. docs/loop-race.md describes each field.

/** @typedef {{rows: number, lanes: number, laps: number, direction: string}} Field */
/** @typedef {{distance: number, lane: number}} Spot */
/** @typedef {Spot & {path?: string}} Choice one of the table's `moves` or `spots` */
/** @typedef {"still" | "forward" | "sweep"} Kind */
/** @typedef {{row: number, lane: number, kind: Kind, next?: {row: number, lane: number}}} Block */
/** @typedef {{team: string, seats: string[]}} Team */
/** @typedef {Team & {points: number}} TeamScore */
/** @typedef {{code: string, message: string, row: number | null}} Notice */

/**
 * @typedef {object} Car
 * @property {string} id
 * @property {string} seat
 * @property {number} number
 * @property {number | null} distance
 * @property {number | null} lane
 * @property {number} laps_done
 * @property {number | null} place
 * @property {number | null} points
 */

/**
 * @typedef {object} Evening
 * @property {{team: string | null, seats: string[], points: number, wins: number, races: (number | null)[]}[]} standings
 * @property {{seat: string, points: number, wins: number}[]} totals
 * @property {{race: number, standings: TeamScore[]}[]} history
 * @property {{award: string, title: string, seats: string[], reason: string}[]} awards
 */

/**
 * @typedef {object} Table
 * @property {number} race
 * @property {"placing" | "racing" | "result"} stage
 * @property {number} turn
 * @property {number} round
 * @property {string | null} to_act
 * @property {Field} field
 * @property {Car[]} cars
 * @property {Block[]} blocks
 * @property {string[]} order
 * @property {string | null} car
 * @property {number | null} steps
 * @property {Choice[]} moves
 * @property {Choice[]} spots
 * @property {{path: string, walls: (Spot & {car: string | null})[]} | null} boxed
 * @property {Team[]} teams those of more than one player
 * @property {TeamScore[]} standings
 * @property {Record<string, number>} totals
 * @property {Evening | null} evening
 * @property {"towed" | "home"} [doing] only in the views that motion.js shows while a move plays
 */

/**
 * @typedef {object} Preview
 * @property {Field} field
 * @property {Block[]} blocks
 * @property {number[]} grid its rows
 * @property {number} cars
 * @property {number} cars_per_player
 * @property {Team[]} teams
 * @property {Notice[]} warnings
 * @property {Notice | null} problem
 * @property {{row: number, lane: number}[]} misplaced
 * @property {Record<string, any> | null} remedy
 * @property {string} file
 * @property {boolean} changed since the last race
 */

/** @typedef {import("../room/board.js").Context<Table>} Ctx */

export {};
