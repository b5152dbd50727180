// Loop Race's board.

import { animate } from "./board/motion.js";
import { menu, race } from "./board/race.js";
import { beforeStart, handiwork, options, preview } from "./lobby/lobby.js";
import { reviewButton } from "./results/coach/button.js";
import { finale, replayChart, result, standings } from "./results/evening.js";
import { atTheLine } from "./results/line.js";
import { sound, tell } from "./words/commentary.js";
import { primer } from "./words/teaching.js";
import { readOut } from "./words/words.js";

/** @type {import("../room/board.js").Board<import("./types.js").Ctx, import("./types.js").Frame>} */
export default {
  styles: ["loop-race/index.css"],
  words: ["loop-race"],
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
  progressOf(id, { view: { table } }) {
    const finish = table.field.rows * table.field.laps;
    // Of those who are home, the earlier is a hair further.
    const runs = table.cars.flatMap(({ seat, place, distance }) =>
      seat === id ? [place ? finish - (place - 1) / 100 : (distance ?? 0)] : [],
    );
    return Math.max(0, ...runs) / finish;
  },
  replayTools: reviewButton,
  atTheLine,
};
