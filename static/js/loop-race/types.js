// Short names for Loop Race's part of the contract. docs/loop-race.md describes each field.

/** @import * as Contract from "../contract.js" */
/** @import { BoardContext, BoardView } from "../room/board.js" */

/** @typedef {Contract.LoopRaceFieldView} Field */
/** @typedef {Contract.LoopRaceSpotView} Spot */
/** @typedef {Contract.LoopRaceBlockView} Block */
/** @typedef {Contract.LoopRaceTeamView} Team */
/** @typedef {Contract.LoopRaceTeamScore} TeamScore */
/** @typedef {Contract.LoopRaceNotice} Notice */
/** @typedef {Contract.LoopRaceCar} Car */
/** @typedef {Contract.LoopRaceEvening} Evening */
/** @typedef {Contract.LoopRacePreview} Preview */
/** @typedef {Contract.LoopRaceOptions} Options */
/** @typedef {Contract.LoopRaceEvent} GameEvent */
/** @typedef {Contract.LoopRaceCatalogue} Catalogue */
/** @typedef {Partial<Options>} Changes */
/** @typedef {Block["kind"]} Kind */
/** @typedef {Spot & {path?: string}} Choice one of the table's `moves` or `spots` */

/**
 * `doing` is only in the views that motion.js shows while a move plays.
 * @typedef {Contract.LoopRaceTableView & {doing?: "towed" | "home"}} Table
 */

/** @typedef {BoardView<Contract.LoopRaceView, Table>} View */
/** @typedef {{seq: number, events: GameEvent[], view: View}} Frame */
/** @typedef {BoardContext<View, Contract.LoopRaceCommand>} Ctx */

/**
 * @template {GameEvent["type"]} Type
 * @typedef {Extract<GameEvent, {type: Type}>} EventOf
 */

export {};
