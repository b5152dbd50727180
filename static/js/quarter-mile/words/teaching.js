// Teaching a newcomer: the game in three steps, then one sentence for each stage of their first race.

import { nothing } from "../../lit.js";
import { hint, learned } from "../../room/widgets/hint.js";
import { picture } from "../../ui/art.js";
import { t } from "../../ui/words.js";
import { miniCard } from "../board/cards.js";
import { die } from "../board/dice.js";
import { player, progress } from "../board/table.js";
import { laneOf } from "./words.js";

/** @import { Ctx, GameEvent, Table } from "../types.js" */

/** @returns {[unknown, string][]} */
export const primer = () => [
  [["7H", "JS"].map(miniCard), t("qm-primer-cards")],
  [[3, 4].map(die), t("qm-primer-dice")],
  [picture("pot"), t("qm-primer-pot")],
];

/** A car that is in the race, and one of the player's if possible. @param {Table} table @param {string} me */
function exampleLane({ lanes, hands }, me) {
  const racing = lanes.filter(({ marker }) => !marker);
  return (racing.find(({ lane }) => hands[me].map(laneOf).includes(lane)) ?? racing[0]).lane;
}

/** @type {Record<string, (table: Table, me: string) => string>} */
const LESSONS = {
  trading: () => t("qm-hint-trading"),
  speeders: () => t("qm-hint-speeders"),
  racing: (table, me) => t("qm-hint-racing", { lane: exampleLane(table, me) }),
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
