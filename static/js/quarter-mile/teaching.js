// Teaching a newcomer: the game in three steps, then one sentence for each stage of their first race.

import { nothing } from "../lit.js";
import { hint, learned } from "../room/widgets/hint.js";
import { picture } from "../ui/art.js";
import { miniCard } from "./cards.js";
import { die } from "./dice.js";
import { player, progress } from "./table.js";

/** @import { Ctx } from "./types.js" */

/** @type {[unknown, string][]} */
export const primer = [
  [["7H", "JS"].map(miniCard), "Your cards are bets: a 7 backs car 7."],
  [[3, 4].map(die), "Roll a 7, and car 7 moves. Roll a speeder, and you pay."],
  [picture("pot"), "Hold the winning car’s card to share the pot."],
];

const LESSONS = {
  trading: "Your cards are bets on the cars marked yellow. If one wins, you share the pot.",
  speeders: "The first four rolls catch speeders: those cars are out, and their cards cost a fine.",
  racing: "Roll a 7, and car 7 moves a step. Roll a speeder, and you pay its ticket.",
};

// The hint lies over the far end of the strip, so it goes before a car gets there.
const IN_THE_WAY = 0.45;

/** @param {Ctx} ctx */
export function lesson(ctx) {
  const { stage, lanes } = ctx.view.table;
  if (stage === "result" || !player(ctx) || lanes.some((lane) => progress(lane) > IN_THE_WAY)) return nothing;
  return hint(ctx, `quarter-mile:${stage}`, LESSONS[stage]);
}

/** Whoever has raced to the finish has seen it all. @param {Ctx} ctx */
export function graduate(ctx) {
  if (player(ctx)) for (const stage of Object.keys(LESSONS)) learned(`quarter-mile:${stage}`);
}
