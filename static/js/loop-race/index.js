// Loop Race's board.

import { sound, tell } from "./commentary.js";
import { finale, replayChart, result, standings } from "./evening.js";
import { beforeStart, handiwork, options, preview } from "./lobby.js";
import { animate } from "./motion.js";
import { menu, race } from "./race.js";
import { primer } from "./teaching.js";
import { readOut } from "./words.js";

/** @type {import("../room/board.js").Board<import("./types.js").Table>} */
export default {
  styles: ["track", "marks", "pit", "race", "action", "wide", "effects", "results", "lobby"].map(
    (name) => `loop-race/${name}.css`,
  ),
  race,
  animate,
  tell,
  sound,
  readOut,
  menu,
  primer,
  preview,
  options,
  handiwork,
  beforeStart,
  result,
  standings,
  finale,
  replayChart,
};
