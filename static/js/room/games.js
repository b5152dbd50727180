// The games on offer. A room loads only the board that it plays.

import { loadWords } from "../ui/catalogue.js";
import { loadStyles } from "../ui/page.js";

/** @import { Board } from "./board.js" */

/** @type {Record<string, string>} */
export const TITLES = { "quarter-mile": "Quarter Mile", "loop-race": "Loop Race" };

/** @type {Record<string, string>} */
export const BLURBS = {
  "quarter-mile": "Eleven cars race on dice. Hold the winner’s card, and the pot is yours.",
  "loop-race": "No dice. The leader moves least, and the skill is in blocking.",
};

/** Where a turn holds no choice, so that "Roll for me" makes sense. */
export const ROLLS_DICE = new Set(["quarter-mile"]);

/** @type {Map<string, Promise<Board>>} */
const boards = new Map();

/** @param {string} game */
async function fetchBoard(game) {
  /** @type {Board} */
  const board = (await import(`../${game}/index.js`)).default;
  await Promise.all([loadStyles(board.styles), loadWords(board.words), board.load?.()]);
  return board;
}

/** @param {string} game */
export function loadBoard(game) {
  const board = boards.get(game) ?? fetchBoard(game);
  boards.set(game, board);
  return board;
}
