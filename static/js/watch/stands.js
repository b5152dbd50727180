// What the crowd can do, along the bottom of a room.

import { nothing } from "../lit.js";

/** @type {string[]} */
export const styles = [];

/**
 * Drawn for players and spectators alike, at each redraw.
 * @type {(ctx: import("../room/board.js").Context, connection: import("../room/connection.js").Connection) => unknown}
 */
export const stands = () => nothing;
