// What comes after a race: the host starts another, or the evening is over.

import { html, nothing } from "../../lit.js";
import { randomHex } from "../../ui/api.js";
import { icon } from "../../ui/art.js";
import { mainButton } from "../../ui/controls.js";
import { areYouSure } from "../../ui/dialog.js";
import { sentence } from "../../ui/text.js";

/** @import { Context } from "../board.js" */

/** @param {Context} ctx */
export const startRace = (ctx) =>
  ctx.send("start", { ...ctx.board.startArguments?.(ctx), salt: randomHex(16) }, ctx.view.host);

/** The host's button, or whom the others wait for. @param {Context} ctx @param {string} label */
export function startButton(ctx, label) {
  if (!ctx.view.host) return html`<p class="waiting">The next to take a seat is the host</p>`;
  if (!ctx.isHost) {
    return html`<p class="waiting">${sentence(`Waiting for ${ctx.name(ctx.view.host)} to start the race`)}</p>`;
  }
  return mainButton({ label, onClick: () => startRace(ctx), ready: !ctx.busy });
}

/** @param {Context} ctx */
export async function endEvening(ctx) {
  const consequence = `${ctx.view.racing ? "This race is called off, and the" : "The"} standings become final.`;
  if (await areYouSure("End the evening?", consequence, "End the evening"))
    ctx.send("finish", {}, ctx.view.host);
}

/** A board places this at the result. @param {Context} ctx */
export function nextRace(ctx) {
  if (ctx.mode !== "play" || ctx.view.racing) return nothing;
  if (ctx.view.phase === "finished") {
    const onClick = () => ctx.open("finale");
    return html`<div class="next-race">${mainButton({ label: "Final standings", icon: "trophy", onClick })}</div>`;
  }
  const extras = html`${ctx.board.beforeStart?.(ctx)}
    <div class="row even next-race-tools">
      <button class="button" @click=${() => ctx.open("options")}>${icon("options")} Options</button>
      <button class="button" aria-label="End the evening" @click=${() => endEvening(ctx)}>
        ${icon("flag")}<span>End<span class="next-race-more"> the evening</span></span>
      </button>
    </div>`;
  return html`<div class="next-race">${ctx.isHost ? extras : nothing}${startButton(ctx, "Next race")}</div>`;
}
