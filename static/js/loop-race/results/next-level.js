// After a race against bots: the next one, against better bots.

import { html, nothing } from "../../lit.js";
import { startRace } from "../../room/widgets/next-race.js";
import { icon } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";

/** @import { Ctx } from "../types.js" */

/** One above the weakest bot that raced and is still here. @param {Ctx} ctx */
function levelAbove({ view: { seats, table } }) {
  const levels = seats
    .filter(({ id }) => table.cars.some((car) => car.seat === id))
    .map(({ level }) => level);
  return levels.includes("easy") ? "normal" : levels.includes("normal") && "hard";
}

/** @param {Ctx} ctx */
export function nextLevel(ctx) {
  const { host, phase, game, table, preview } = ctx.view;
  const level = ctx.mode === "play" && ctx.isHost && table.standings.length > 0 && levelAbove(ctx);
  if (!level || preview?.problem) return nothing;
  const race = async () => {
    if (!(await ctx.send("raise_bots", { level }, host))) return;
    if (phase !== "finished" || (await ctx.send("new_game", { game }, host))) startRace(ctx);
  };
  return html`<button class="button loop-next-level" @click=${race}>
    ${icon("trophy")} ${sentence(t("lr-next-level", { level }))}
  </button>`;
}
