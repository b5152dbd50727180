// The table as the engine's view gives it. docs/quarter-mile.md describes each field.

/** @typedef {{lane: number, length: number, position: number, marker: number | null}} Lane */
/** @typedef {{cards: string[], schmorters: number}} Side */
/** @typedef {{id: string, from: string, to: string, give: Side, take: Side}} Offer */
/** @typedef {Record<string, number>} Amounts */

/**
 * @typedef {object} Result
 * @property {Amounts} payouts
 * @property {{seat: string, net: number, place: number}[]} standings
 * @property {{race: number, winner: number | null, purses: Amounts, nets: Amounts, pot: number}[]} history
 * @property {{award: string, title: string, for: string, seats: string[], value: number}[]} awards
 */

/**
 * @typedef {object} Table
 * @property {number} race
 * @property {"trading" | "speeders" | "racing" | "result"} stage
 * @property {number} turn
 * @property {string | null} to_act
 * @property {string | null} next
 * @property {string} starter
 * @property {string[]} ready
 * @property {string[]} out
 * @property {{seat: string, dice: number[]} | null} last_roll
 * @property {boolean} flat_tire
 * @property {string | null} tow_truck_driver
 * @property {Lane[]} lanes
 * @property {number | null} brian
 * @property {Record<string, string[]>} hands
 * @property {string[]} discards
 * @property {Record<string, string[]>} lost
 * @property {Amounts} purses
 * @property {Amounts} stakes
 * @property {Amounts} borrowed
 * @property {Amounts} strikes
 * @property {string[]} unlicensed
 * @property {number} pot
 * @property {number} share
 * @property {Offer[]} offers
 * @property {Amounts | null} odds
 * @property {Amounts | null} chances
 * @property {number | null} winner
 * @property {Result | null} result
 * @property {"tumbling" | "landed"} [dice] only in the views that motion.js shows while a roll plays
 */

/** @typedef {import("../room/board.js").Context<Table>} Ctx */
/** @typedef {import("../room/board.js").Frame<Table>} Frame */
/** @typedef {import("../room/board.js").GameEvent} GameEvent */

export {};
