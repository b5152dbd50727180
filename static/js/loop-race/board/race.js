// The screen of a race.

import { checkButton } from "../../fair-dice/button.js";
import { html, nothing } from "../../lit.js";
import { feed } from "../../room/widgets/feed.js";
import { nextRace } from "../../room/widgets/next-race.js";
import { takebackButton, takebackRequest } from "../../takeback/button.js";
import { icon } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { action } from "../controls/action.js";
import { listenForKeys } from "../controls/keys.js";
import { beatTheClock, choices } from "../controls/plan.js";
import { result } from "../results/evening.js";
import { nextLevel } from "../results/next-level.js";
import { lesson } from "../words/teaching.js";
import { drivers, legend, showDrivers } from "./drivers.js";
import { flag } from "./flag.js";
import { marks, onTap, route, trial } from "./marks.js";
import { effects } from "./motion.js";
import { blocks, carOf, cars, onField } from "./pieces.js";
import { lapName, pit } from "./pit.js";
import { viewport } from "./viewport.js";

/** @import { Ctx } from "../types.js" */

/** With more cars and kinds of block than this, the key would leave no room for the commentary. */
const SIDE_ROWS = 7;

/** What the picture keeps in view. @param {Ctx} ctx @returns {import("./viewport.js").Scene["follow"]} */
function subject(ctx) {
  const { turn, boxed, stage, moves, car: id, cars: all } = ctx.view.table;
  const [cue, car] = [`${stage} ${turn}`, carOf(ctx, id)];
  if (ctx.mode === "tv") return { cue, spots: [...all.filter(onField), ...choices(ctx)], shot: "pack" };
  // A restart's spots may be half a lap away, and they are what has to be tapped.
  const spots = onField(car) && !(boxed && ctx.myTurn) ? [car, ...moves] : choices(ctx);
  return { cue, spots, shot: ctx.myTurn ? "tap" : "move" };
}

/** @param {Ctx} ctx @param {{whole?: boolean}} [how] the `whole` field stays in view until the viewer zooms */
export function board(ctx, { whole = false } = {}) {
  const { field, stage, blocks: standing } = ctx.view.table;
  return viewport({
    field,
    label: t(ctx.myTurn ? "lr-board-keys" : "lr-board"),
    draw: (oval) => [
      marks(oval, ctx),
      blocks(oval, standing),
      route(oval, ctx),
      cars(oval, ctx),
      trial(oval, ctx),
      flag(oval, ctx),
    ],
    pit: (oval) => pit(oval, ctx),
    above: (oval) => lesson(oval, ctx),
    onTap: onTap(ctx),
    follow: whole ? undefined : subject(ctx),
    zoomable: ctx.mode !== "tv" && stage !== "result",
  });
}

/** @param {Ctx} ctx */
export function race(ctx) {
  const { stage, round, cars: all } = ctx.view.table;
  const over = stage === "result";
  const kinds = new Set(ctx.view.table.blocks.map(({ kind }) => kind));
  const roomForKey = all.length + kinds.size <= SIDE_ROWS;
  const request = takebackRequest(ctx);
  listenForKeys(ctx);
  beatTheClock(ctx);
  return html`<div class="loop-race ${ctx.mode} ${all.length > SIDE_ROWS ? "crowded" : ""}" data-turn=${ctx.view.table.turn}>
    <div class="loop-board">
      ${board(ctx)}${effects}${over ? result(ctx) : nothing}
      <button class="button square loop-corner who" aria-label=${t("lr-drivers")} ?hidden=${over || ctx.mode === "tv"}
        @click=${() => showDrivers(ctx)}>${icon("people")}</button>
      ${takebackButton(ctx, "loop-corner undo")}
    </div>
    <div class="loop-side">
      <section class="panel loop-order" aria-label=${t("lr-running-order")}>
        <h2>${t("lr-drivers")} <small>${sentence(stage === "racing" ? `${lapName(ctx)} · ${t("lr-turn", { turn: round })}` : "")}</small></h2>
        ${drivers(ctx, { narrow: true })}
      </section>
      ${roomForKey && !over ? html`<section class="panel loop-key" aria-label=${t("lr-legend")}>${legend(ctx)}</section>` : nothing}
      ${feed(ctx)}
    </div>
    ${over ? html`<div class="loop-after">${nextLevel(ctx)}${nextRace(ctx)}</div>` : action(ctx, request !== null)}
    ${request ?? nothing}
  </div>`;
}

/** The draw can be checked once a race is over. @param {Ctx} ctx */
export const menu = (ctx) => (ctx.view.races_counted ? checkButton(ctx, "menu-item") : nothing);
