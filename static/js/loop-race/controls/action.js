// Whose move it is, what to do, and Confirm.

import { html, nothing } from "../../lit.js";
import { countdown } from "../../room/widgets/countdown.js";
import { avatar, isYou } from "../../room/widgets/seat.js";
import { mainButton } from "../../ui/controls.js";
import { sentence } from "../../ui/text.js";
import { sentences, t } from "../../ui/words.js";
import { carArt, carOf, hasStablemate, teamName, teamOf } from "../board/pieces.js";
import { whyBoxed } from "../words/words.js";
import { choices, confirm, isWhole, plan } from "./plan.js";

/** @import { Ctx } from "../types.js" */

/** What the player does next, after what the car has to do. @param {Ctx} ctx @param {"drive" | "start" | "restart"} go */
function nextTap(ctx, go) {
  if (!ctx.myTurn) return go === "restart" && t("lr-back-to-line");
  if (isWhole(ctx)) return t(`lr-confirm-${go}`);
  return t(go === "restart" ? "lr-pick-restart" : "lr-pick");
}

/** What the car to act has to do, or is doing. @param {Ctx} ctx */
function task(ctx) {
  const { stage, boxed, moves, field, doing = stage, car: id } = ctx.view.table;
  const acting = carOf(ctx, id);
  const [car, you] = [acting.number, isYou(ctx, acting.seat) && !hasStablemate(ctx, acting)];
  // Nothing is lit while a move is acted out, so there is nothing to ask for.
  if (!choices(ctx).length) return you ? t("lr-doing-you", { doing }) : t("lr-doing", { car, doing });
  if (boxed) return sentences(whyBoxed(ctx), nextTap(ctx, "restart"));
  if (stage === "placing") {
    const team = teamName(teamOf(ctx, acting.seat)?.team ?? "");
    const inTeam = team && (you ? t("lr-in-team-you", { team }) : t("lr-in-team", { car, team }));
    return sentences(inTeam || (you ? t("lr-where-you") : t("lr-where", { car })), nextTap(ctx, "start"));
  }
  const steps = ctx.view.table.steps ?? 1;
  // The way to the finish may be shorter than the car's steps, so "exactly" would be wrong.
  if (moves.some(({ distance }) => distance === field.rows * field.laps)) {
    const inReach = you ? t("lr-in-reach-you", { place: steps }) : t("lr-in-reach", { car, place: steps });
    return sentences(inReach, nextTap(ctx, "drive"));
  }
  return sentences(you ? t("lr-steps-you", { steps }) : t("lr-steps", { car, steps }), nextTap(ctx, "drive"));
}

/** @param {Ctx} ctx */
function heading(ctx) {
  const { boxed, doing, to_act: seat } = ctx.view.table;
  if (!isYou(ctx, seat)) return t(boxed ? "lr-title-boxed" : "lr-move-of", { name: ctx.name(seat) });
  if (!choices(ctx).length) return t(doing === "home" ? "lr-title-home" : "lr-title-wait");
  return t(boxed ? "lr-title-boxed-you" : "lr-move-you");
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

/** The tower's last remark, unless somebody else is boxed in: why matters more. @param {Ctx} ctx @param {string} text */
function latest(ctx, text) {
  const remark = ctx.lines[0]?.text;
  if (ctx.myTurn) return remark ?? "";
  return ctx.view.table.boxed ? text : (remark ?? text);
}

/** @param {Ctx} ctx @param {boolean} [covered] by a request to take a move back */
export function action(ctx, covered = false) {
  const { to_act: seat, cars } = ctx.view.table;
  if (!seat) return nothing;
  const [title, text] = ctx.view.betting?.open
    ? [t("bets-open"), t("bets-first")]
    : [heading(ctx), task(ctx)];
  const racing = cars.some((car) => ctx.mine.includes(car.seat));
  const button = {
    label: t("lr-confirm"),
    icon: "check",
    turn: true,
    onClick: () => confirm(ctx),
    ready: isWhole(ctx) && !ctx.busy,
  };
  return html`<section class="panel loop-action ${ctx.myTurn ? "mine" : ""} ${ctx.mine.length > 1 ? "shared" : ""}" aria-label=${t("lr-this-move")}
    ?inert=${covered}>
    <h2>${avatar(ctx, seat)}${sentence(title)}${choices(ctx).length ? countdown(ctx) : nothing}</h2>
    <p class="loop-prompt">${sentence(text)}</p>
    <p class="loop-latest" aria-hidden="true">${sentence(latest(ctx, text))}</p>
    ${stepsAhead(ctx)}
    ${racing ? mainButton(button) : nothing}
    ${racing ? html`<p class="loop-keys">${t("lr-keys")}</p>` : nothing}
  </section>`;
}
