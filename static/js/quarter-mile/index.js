// Quarter Mile, as the room, the TV and the replay see it.

import { checkButton } from "../fair-dice/button.js";
import { html } from "../lit.js";
import { icon, pieceArt } from "../ui/art.js";
import { sentenceFor, sound } from "./commentary.js";
import { handiwork, options, preview, startArguments, starterChoice } from "./lobby.js";
import { beginMoment } from "./moments.js";
import { animate } from "./motion.js";
import { hostCalls } from "./pit.js";
import { pot } from "./pot.js";
import { finale, replayChart, resultCard, standings } from "./result.js";
import { race, readOut } from "./screen.js";
import { graduate, primer } from "./teaching.js";
import { carName, colourOf, rankOf } from "./words.js";

const SHEETS = [
  "screen",
  "strip",
  "strip-wide",
  "road",
  "cards",
  "drivers",
  "controls",
  "pit",
  "trade",
  "moments",
  "result",
  "finale",
  "sofa",
  "lobby",
];

/** @type {import("../room/board.js").Board<import("./types.js").Table>} */
export default {
  styles: SHEETS.map((sheet) => `quarter-mile/${sheet}.css`),
  race,
  headline: pot,
  animate,
  tell(event, ctx, frame) {
    beginMoment(event, ctx, frame);
    graduate(event, ctx);
    return sentenceFor(event, ctx, frame);
  },
  tellsAtOnce: ({ type }) => type !== "rolled" && type !== "green_light",
  sound,
  readOut,
  menu: (ctx) => [
    hostCalls(ctx).map(
      ({ label, sign, call }) =>
        html`<button class="menu-item" @click=${call}>${icon(sign)}${label}</button>`,
    ),
    checkButton(ctx, "menu-item"),
  ],
  primer,
  preview,
  options,
  handiwork,
  beforeStart: starterChoice,
  startArguments,
  result: resultCard,
  standings,
  finale,
  replayChart,
  contender: (id) => pieceArt("car", colourOf(Number(id)), rankOf(Number(id))),
  contenderName: (id) => carName(Number(id)),
};
