// The move that the player has in mind. It lasts for as long as the turn does, whatever else happens.

import { learned } from "../../room/widgets/hint.js";
import { announce } from "../../ui/notices.js";
import { playSound } from "../../ui/sound.js";
import { sentences, t } from "../../ui/words.js";
import { carOf, onField } from "../board/pieces.js";
import { spotName } from "../words/words.js";

/** @import { Choice, Ctx, Spot } from "../types.js" */

/** @type {Record<string, [number, number]>} */
const STEPS = { F: [1, 0], I: [0, -1], O: [0, 1] };

/** Time for a move to reach the server. */
const LAST_CALL_MS = 1200;

const newMind = () => ({ held: /** @type {{turn: number, choice: Choice} | null} */ (null), lastCall: 0 });

/** @param {Spot} one @param {Spot | null | undefined} other */
export const same = (one, other) => one.distance === other?.distance && one.lane === other.lane;

/** The spots that a path visits. @param {Spot} from @param {string} path @returns {Spot[]} */
export function follow({ distance, lane }, path) {
  return [...path].map((step) => {
    distance += STEPS[step][0];
    lane += STEPS[step][1];
    return { distance, lane };
  });
}

/** What is lit. @param {Ctx} ctx @returns {Choice[]} */
export const choices = ({ view: { table, betting } }) =>
  betting?.open ? [] : [...table.moves, ...table.spots];

/** What the player has picked or steered to, this turn. @param {Ctx} ctx */
export function picked(ctx) {
  const { held } = ctx.keep(newMind);
  return held?.turn === ctx.view.table.turn && choices(ctx).length ? held.choice : null;
}

/** The same, or else the only choice that there is. @param {Ctx} ctx */
export function plan(ctx) {
  if (!ctx.myTurn) return null;
  return picked(ctx) ?? (choices(ctx).length === 1 ? choices(ctx)[0] : null);
}

/** Whether the plan has come to a lit spot, with no steps owing. The server has the last word. @param {Ctx} ctx */
export function isWhole(ctx) {
  const choice = plan(ctx);
  const lit = choices(ctx).find((each) => same(each, choice));
  return lit !== undefined && (choice?.path?.length ?? 0) >= (lit.path?.length ?? 0);
}

/** @param {Ctx} ctx @param {Choice | null} choice */
export function hold(ctx, choice) {
  ctx.keep(newMind).held = choice && { turn: ctx.view.table.turn, choice };
  playSound("tap");
  ctx.redraw();
  if (!choice) return announce(t("lr-held-none"));
  const [spot, step] = [spotName(ctx, choice), choice.path?.length];
  const held = step ? t("lr-held-step", { step, spot }) : t("lr-held", { spot });
  announce(sentences(held, isWhole(ctx) && t("lr-held-ready")));
}

/** @param {Ctx} ctx @param {string} path */
export function holdPath(ctx, path) {
  const car = carOf(ctx, ctx.view.table.car);
  const end = onField(car) && follow(car, path).at(-1);
  hold(ctx, end ? { ...end, path } : null);
}

/** A first tap previews the way to a lit spot, and a second drives there. @param {Ctx} ctx @param {Choice} choice */
export function tap(ctx, choice) {
  if (same(choice, picked(ctx)) && isWhole(ctx)) confirm(ctx);
  else hold(ctx, choice);
}

/** @param {Ctx} ctx */
export async function confirm(ctx) {
  const choice = plan(ctx);
  if (!choice || !isWhole(ctx) || ctx.busy) return;
  const { turn, to_act: seat } = ctx.view.table;
  const { path, distance, lane } = choice;
  const lesson = lessonNow(ctx);
  const done = await (path
    ? ctx.send("move", { turn, path }, seat)
    : ctx.send("place", { turn, distance, lane }, seat));
  if (done) learned(`loop-race:${lesson}`);
}

/** A spot that is picked goes in just before the clock would choose another. @param {Ctx} ctx */
export function beatTheClock(ctx) {
  const mind = ctx.keep(newMind);
  clearTimeout(mind.lastCall);
  const clock = ctx.timers.find(({ kind }) => kind === "clock");
  const left = clock && ctx.myTurn && picked(ctx) ? clock.ends - LAST_CALL_MS - performance.now() : 0;
  if (left > 0) mind.lastCall = setTimeout(confirm, left, ctx);
}

/** What there is to learn from this turn. @param {Ctx} ctx */
export function lessonNow(ctx) {
  const { stage, boxed, round, steps } = ctx.view.table;
  if (stage === "placing") return "place";
  if (boxed) return "restart";
  if (round === 1) return "move";
  return steps === 1 ? "lead" : "block";
}
