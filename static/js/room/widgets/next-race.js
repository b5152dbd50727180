// What comes after a race: the host starts another, or the evening is over.

import { html, nothing } from "../../lit.js";
import { randomHex } from "../../ui/api.js";
import { icon } from "../../ui/art.js";
import { mainButton } from "../../ui/controls.js";
import { areYouSure } from "../../ui/dialog.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { countdown } from "./countdown.js";

/** @import { Context } from "../board.js" */

/** @param {Context} ctx */
export const startRace = (ctx) =>
  ctx.send("start", { ...ctx.board.startArguments?.(ctx), salt: randomHex(16) }, ctx.view.host);

/** The host's button, or whom the others wait for. @param {Context} ctx @param {string} label */
export function startButton(ctx, label) {
  if (!ctx.view.host) return html`<p class="waiting">${t("waiting-for-any-host")}</p>`;
  if (!ctx.isHost) {
    return html`<p class="waiting">${sentence(t("waiting-for-host", { host: ctx.name(ctx.view.host) }))}</p>`;
  }
  return mainButton({ label, onClick: () => startRace(ctx), ready: !ctx.busy });
}

/** @param {Context} ctx */
export async function endEvening(ctx) {
  const sure = await areYouSure(
    () => t("end-evening-sure"),
    () => t(ctx.view.racing ? "end-evening-calls-off" : "end-evening-final"),
    () => t("end-evening"),
  );
  if (sure) ctx.send("finish", {}, ctx.view.host);
}

/** A board places this at the result. @param {Context} ctx */
export function nextRace(ctx) {
  if (ctx.mode !== "play" || ctx.view.racing) return nothing;
  if (ctx.view.phase === "finished") {
    const onClick = () => ctx.open("finale");
    return html`<div class="next-race">${mainButton({ label: t("final-standings"), icon: "trophy", onClick })}</div>`;
  }
  const extras = html`${ctx.board.beforeStart?.(ctx)}
    <div class="row even next-race-tools">
      <button class="button" @click=${() => ctx.open("options")}>${icon("options")} ${t("options")}</button>
      <button class="button" aria-label=${t("end-evening")} @click=${() => endEvening(ctx)}>
        ${icon("flag")}<span class="next-race-less">${t("end-evening-short")}</span><span class="next-race-more">${t("end-evening")}</span>
      </button>
    </div>`;
  const soon = ctx.timers.some(({ kind }) => kind === "next_race");
  return html`<div class="next-race">
    ${soon ? html`<p class="next-race-soon">${t("next-race-soon")}${countdown(ctx, "next_race")}</p>` : nothing}
    ${ctx.isHost ? extras : nothing}${soon && !ctx.isHost ? nothing : startButton(ctx, t("next-race"))}
  </div>`;
}
