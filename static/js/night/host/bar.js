// The host's row under the top bar: what a race night needs at one tap.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { sentence, verbatim } from "../../ui/text.js";
import { figure, t } from "../../ui/words.js";
import { openDesk } from "./desk.js";
import { openDoor, waitingAtDoor } from "./door.js";
import { openPeople } from "./people.js";

/** @import { Context } from "../../room/board.js" */

export { remove } from "./people.js";

export const styles = ["night/host.css"];
export const words = ["host"];

/** @param {string} sign @param {string} label @param {() => unknown} act @param {boolean} [works] */
const tool = (sign, label, act, works = true) =>
  html`<button class="button square bare" aria-label=${label} title=${label} aria-disabled=${!works}
    @click=${() => works && act()}>${icon(sign)}</button>`;

/** @param {Context} ctx */
function pauseButton(ctx) {
  const { racing, paused, phase, options, host } = ctx.view;
  const holdsSomething = racing || paused || (phase === "playing" && options.next_race !== null);
  const flip = () => ctx.send("pause", { paused: !paused }, host);
  return tool(paused ? "play" : "pause", t(paused ? "resume" : "host-pause"), flip, holdsSomething);
}

/** The most pressing thing takes the place of the words. @param {Context} ctx @param {string} text */
function pressing(ctx, text) {
  const { betting, host } = ctx.view;
  const count = waitingAtDoor(ctx);
  const button = (/** @type {string} */ label, /** @type {() => unknown} */ act) =>
    html`<button class="button solid" @click=${act}><span>${sentence(label)}</span></button>`;
  if (betting?.open) return button(t("host-close-bets"), () => ctx.send("close_bets", {}, host));
  return count ? button(t("host-at-door", { count }), () => openDoor(ctx)) : html`<p>${sentence(text)}</p>`;
}

/** "Close bets" has the door's place while betting is open, just when a latecomer most wants in. @param {Context} ctx */
function peopleButton(ctx) {
  const count = ctx.view.betting?.open ? waitingAtDoor(ctx) : 0;
  if (!count) return tool("people", t("host-people"), () => openPeople(ctx));
  return html`<button class="button solid" aria-label=${t("host-at-door", { count })} @click=${() => openPeople(ctx)}>
    ${icon("people")}${verbatim(figure(count))}
  </button>`;
}

/** @param {Context} ctx @param {string} [text] what the strip would otherwise say */
export const hostBar = (ctx, text = t("host-in-charge")) =>
  html`<div class="strip host-bar" role="group" aria-label=${t("host-bar")}>
    <div class="host-pressing">${pressing(ctx, text)}</div>
    ${ctx.view.phase === "playing" ? pauseButton(ctx) : nothing}
    ${peopleButton(ctx)}
    ${tool("options", t("host-desk"), () => openDesk(ctx))}
  </div>`;

/** Under the presets. @param {Context} ctx */
export const deskButton = (ctx) =>
  html`<button class="button" @click=${() => openDesk(ctx)}>${icon("options")} ${t("host-desk")}</button>`;
