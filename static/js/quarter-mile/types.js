// Short names for Quarter Mile's part of the contract. docs/quarter-mile.md describes each field.

/** @import * as Contract from "../contract.js" */
/** @import { BoardContext, BoardView } from "../room/board.js" */

/** @typedef {Contract.QuarterMileLane} Lane */
/** @typedef {Contract.QuarterMileSide} Side */
/** @typedef {Contract.QuarterMileOfferView} Offer */
/** @typedef {Contract.QuarterMileResult} Result */
/** @typedef {Contract.QuarterMileFairness} Fairness */
/** @typedef {Contract.QuarterMileOptions} Options */
/** @typedef {Contract.QuarterMileEvent} GameEvent */
/** @typedef {Contract.QuarterMileRolled["dice"]} Dice */
/** @typedef {Contract.QuarterMileAdvice} Advice */
/** @typedef {Contract.QuarterMileDeal} Deal */
/** @typedef {Contract.QuarterMileEffect} Effect */
/** @typedef {Record<string, number>} Amounts */

/**
 * `dice` is only in the views that motion.js shows while a roll plays.
 * @typedef {Contract.QuarterMileTableView & {dice?: "tumbling" | "landed"}} Table
 */

/** @typedef {BoardView<Contract.QuarterMileView, Table>} View */
/** @typedef {{seq: number, events: GameEvent[], view: View}} Frame */
/** @typedef {BoardContext<View, Contract.QuarterMileCommand>} Ctx */

/**
 * @template {GameEvent["type"]} Type
 * @typedef {Extract<GameEvent, {type: Type}>} EventOf
 */

export {};
