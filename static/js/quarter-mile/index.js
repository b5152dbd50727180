// Quarter Mile, as the room, the TV and the replay see it.

import { checkButton } from "../fair-dice/button.js";
import { html } from "../lit.js";
import { icon, pieceArt } from "../ui/art.js";
import { beginMoment } from "./board/moments.js";
import { animate } from "./board/motion.js";
import { pot } from "./board/pot.js";
import { race, readOut } from "./board/screen.js";
import { laneAt, progress } from "./board/table.js";
import { hostCalls } from "./controls/pit.js";
import { handiwork, options, preview, startArguments, starterChoice } from "./lobby/lobby.js";
import { finale, replayChart, resultCard, standings } from "./results/result.js";
import { sentenceFor, sound } from "./words/commentary.js";
import { graduate, primer } from "./words/teaching.js";
import { BRIANS_COLOUR, carName, colourOf } from "./words/words.js";

/** Between races a pick is for the next, which has no Brian yet. @param {import("./types.js").Ctx} ctx @param {string} id */
const isBrian = ({ view }, id) => (view.racing || view.betting !== null) && view.table.brian === Number(id);

/** @type {import("../room/board.js").Board<import("./types.js").Ctx, import("./types.js").Frame>} */
export default {
  styles: ["quarter-mile/index.css"],
  words: ["quarter-mile"],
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
  progressOf: (id, ctx) => progress(laneAt(ctx.view.table, Number(id))),
  contender: (id, ctx) => pieceArt("car", isBrian(ctx, id) ? BRIANS_COLOUR : colourOf(Number(id)), id),
  contenderName: (id, ctx) => (isBrian(ctx, id) ? "Brian" : carName(ctx, Number(id))),
  atTheLine: ({ events, view: { table } }) =>
    events.some(({ type }) => type === "lane_won")
      ? table.lanes
          .filter(({ lane, marker }) => !marker || lane === table.brian)
          .map(({ lane, length, position }) => ({ id: `${lane}`, number: lane, behind: length - position }))
      : null,
};
