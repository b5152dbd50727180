// Teaching a newcomer: the game in three steps, then one sentence for each stage of their first race.

import { nothing } from "../../lit.js";
import { hint, learned } from "../../room/widgets/hint.js";
import { picture } from "../../ui/art.js";
import { miniCard } from "../board/cards.js";
import { die } from "../board/dice.js";
import { player, progress } from "../board/table.js";
import { laneOf, rankOf } from "./words.js";

/** @import { Ctx, GameEvent, Table } from "../types.js" */

/** @type {[unknown, string][]} */
export const primer = [
  [["7H", "JS"].map(miniCard), "Your cards are bets: a 7 backs car 7."],
  [[3, 4].map(die), "Roll a 7, and car 7 moves. Roll a speeder, and you pay."],
  [picture("pot"), "Hold the winning car’s card to share the pot."],
];

/** A car that is in the race, and one of the player's if possible. @param {Table} table @param {string} me */
function exampleLane({ lanes, hands }, me) {
  const numbered = lanes.filter(({ lane, marker }) => !marker && rankOf(lane) === `${lane}`);
  return (numbered.find(({ lane }) => hands[me].map(laneOf).includes(lane)) ?? numbered[0]).lane;
}

/** @type {Record<string, (table: Table, me: string) => string>} */
const LESSONS = {
  trading: () => "Your cards are bets on the cars marked yellow. If one wins, you share the pot.",
  speeders: () => "The first four rolls catch speeders: those cars are out, and their cards cost a fine.",
  racing(table, me) {
    const lane = exampleLane(table, me);
    return `Roll ${lane}, and car ${lane} moves a step. Roll a speeder’s number, and you pay its ticket.`;
  },
};

// The hint lies over the far end of the strip, so it goes before a car gets there.
const IN_THE_WAY = 0.45;

/** @param {Ctx} ctx */
export function lesson(ctx) {
  const { table } = ctx.view;
  const me = player(ctx);
  if (table.stage === "result" || !me || table.lanes.some((lane) => progress(lane) > IN_THE_WAY))
    return nothing;
  return hint(ctx, `quarter-mile:${table.stage}`, LESSONS[table.stage](table, me));
}

/** One's own first roll in the race is the last lesson, and by the finish one has seen it all. @param {GameEvent} event @param {Ctx} ctx */
export function graduate(event, ctx) {
  const rolled =
    event.type === "rolled" && ctx.view.table.stage === "racing" && ctx.mine.includes(event.seat);
  if (rolled || (event.type === "lane_won" && player(ctx))) {
    for (const stage of Object.keys(LESSONS)) learned(`quarter-mile:${stage}`);
  }
}
