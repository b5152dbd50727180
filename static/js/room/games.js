// The games on offer. A room loads only the board that it plays.

import { loadWords } from "../ui/catalogue.js";
import { loadStyles } from "../ui/page.js";
import { t } from "../ui/words.js";

/** @import { Board } from "./board.js" */

export const GAMES = ["quarter-mile", "loop-race"];

/** @param {string} game */
export const titleOf = (game) => t("game-title", { game });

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
