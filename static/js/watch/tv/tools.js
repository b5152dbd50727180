// The TV's own settings. They show for a moment when someone touches a mouse or a remote control.

import { html, nothing } from "../../lit.js";
import { caller, callerIsOn, switchCaller } from "../../room/calling.js";
import { icon } from "../../ui/art.js";
import { languagePicker } from "../../ui/language-picker.js";
import { mute, muted } from "../../ui/sound.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";

/** @import { Context } from "../../room/board.js" */

const SHOWN_MS = 6000;

/** Also as the page opens, so that whoever sets the screen up knows that they are there. */
export function showToolsOnTouch() {
  let hiding = 0;
  const reveal = () => {
    document.body.classList.add("handled");
    clearTimeout(hiding);
    hiding = setTimeout(() => document.body.classList.remove("handled"), SHOWN_MS);
  };
  for (const gesture of ["pointermove", "pointerdown", "keydown"]) addEventListener(gesture, reveal);
  reveal();
}

/** @param {Context} ctx @param {boolean} raceNight */
export function tools(ctx, raceNight) {
  /** @param {string} sign @param {string} label @param {boolean} on @param {(on: boolean) => void} set */
  const flip = (sign, label, on, set) => {
    const press = () => {
      set(!on);
      ctx.redraw();
    };
    return html`<button class="button" aria-pressed=${on} @click=${press}>${icon(sign)}${sentence(label)}</button>`;
  };
  const trouble = caller?.trouble;
  return html`<div class="tv-tools">
    <p role="status" class=${caller?.wantsTap ? "pressing" : ""}>${trouble ? sentence(trouble) : nothing}</p>
    <div class="panel row">
      ${flip(muted() ? "muted" : "sound", t("tv-sound"), !muted(), (on) => mute(!on))}
      ${flip("chat", t("tv-caller"), callerIsOn(ctx, raceNight), (on) => switchCaller(ctx, on))}
      ${languagePicker({ compact: true, alone: true })}
    </div>
  </div>`;
}
