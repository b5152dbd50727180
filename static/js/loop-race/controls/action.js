// Whose move it is, what to do, and Confirm.

import { html, nothing } from "../../lit.js";
import { countdown } from "../../room/widgets/countdown.js";
import { avatar, isYou } from "../../room/widgets/seat.js";
import { mainButton } from "../../ui/controls.js";
import { count, isolate, ordinal, sentence } from "../../ui/text.js";
import { carArt, carOf, hasStablemate, teamOf } from "../board/pieces.js";
import { whyBoxed } from "../words/words.js";
import { choices, confirm, isWhole, plan } from "./plan.js";

/** @import { Ctx } from "../types.js" */

/** @type {Record<string, string>} */
const DOING = { placing: "lined up", towed: "on the tow truck", home: "over the line" };

/** What the player does next, after what the car has to do. @param {Ctx} ctx @param {string} pick @param {string} go */
function nextTap(ctx, pick, go) {
  if (!ctx.myTurn) return "";
  return isWhole(ctx) ? ` Confirm to ${go}.` : ` ${pick}.`;
}

/** A heading and a sentence. @param {Ctx} ctx */
function prompt(ctx) {
  const { stage, steps, boxed, moves, field, doing, to_act: seat, car: id } = ctx.view.table;
  const [who, car] = [ctx.name(seat), carOf(ctx, id)];
  const own = isYou(ctx, seat);
  const title = own ? "Your move" : `${who}’s move`;
  const subject = own && !hasStablemate(ctx, car) ? "You are" : `Car ${car.number} is`;
  // Nothing is lit while a move is acted out, so there is nothing to ask for.
  if (!choices(ctx).length) {
    return [
      own ? (doing === "home" ? "Home!" : "Hold tight") : title,
      `${subject} ${DOING[doing ?? stage] ?? "on the way"}.`,
    ];
  }
  if (boxed) {
    const what = nextTap(ctx, "Pick a lit spot to restart", "restart") || " Back to the line.";
    return [own ? "Boxed in!" : `${who}: boxed in!`, whyBoxed(ctx) + what];
  }
  if (stage === "placing") {
    const team = teamOf(ctx, car.seat);
    const which = subject === "You are" ? "do you" : `does car ${car.number}`;
    const state = team ? `${subject} in ${isolate(team.team)}.` : `Where ${which} start?`;
    return [title, state + nextTap(ctx, "Pick a lit spot", "start here")];
  }
  // The way to the finish may be shorter than the car's steps, so "exactly" would be wrong.
  const task = moves.some(({ distance }) => distance === field.rows * field.laps)
    ? "the finish is in reach!"
    : `exactly ${count(steps ?? 1, "step")}.`;
  const rank = `${subject} ${ordinal(steps ?? 1)}: ${task}`;
  return [title, rank + nextTap(ctx, "Pick a lit spot", "drive")];
}

/** The steps to make, filling up as the path is built. @param {Ctx} ctx */
function stepsAhead(ctx) {
  const { steps, car } = ctx.view.table;
  const made = plan(ctx)?.path?.length ?? 0;
  return html`<div class="loop-steps" aria-hidden="true" translate="no">
    ${carArt(ctx, carOf(ctx, car))}
    ${Array.from({ length: steps ?? 0 }, (_, step) => html`<b class=${step < made ? "made" : ""}>${step + 1}</b>`)}
  </div>`;
}

/** The tower's last remark, unless somebody else is boxed in: why matters more. @param {Ctx} ctx @param {string} task */
function latest(ctx, task) {
  const remark = ctx.lines[0]?.text;
  if (ctx.myTurn) return remark ?? "";
  return ctx.view.table.boxed ? task : (remark ?? task);
}

/** @param {Ctx} ctx */
export function action(ctx) {
  const { to_act: seat, cars } = ctx.view.table;
  if (!seat) return nothing;
  const [title, text] = prompt(ctx);
  const racing = cars.some((car) => ctx.mine.includes(car.seat));
  const button = {
    label: "Confirm",
    icon: "check",
    turn: true,
    onClick: () => confirm(ctx),
    ready: isWhole(ctx) && !ctx.busy,
  };
  return html`<section class="panel loop-action ${ctx.myTurn ? "mine" : ""} ${ctx.mine.length > 1 ? "shared" : ""}" aria-label="This move">
    <h2>${avatar(ctx, seat)}${sentence(title)}${choices(ctx).length ? countdown(ctx) : nothing}</h2>
    <p class="loop-prompt">${sentence(text)}</p>
    <p class="loop-latest" aria-hidden="true">${sentence(latest(ctx, text))}</p>
    ${stepsAhead(ctx)}
    ${racing ? mainButton(button) : nothing}
    ${racing ? html`<p class="loop-keys">Or by keys: ↑ forward, ← → steer, ↓ undo, Enter.</p>` : nothing}
  </section>`;
}
