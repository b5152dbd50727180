// The replay's controls, by touch and by keyboard.

import { html, live } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { byId } from "../../ui/page.js";
import { figure, t } from "../../ui/words.js";

/** @import { Player } from "./player.js" */

const LEAP = 10;

/** @param {string} label @param {string} sign @param {boolean} able @param {() => void} act @param {string} [look] */
const control = (label, sign, able, act, look = "") =>
  html`<button class="button square ${look}" aria-label=${label} title=${label} aria-disabled=${!able}
    data-taps="quick" @click=${() => able && act()}>${icon(sign)}</button>`;

/** @param {Player} player @param {(() => void) | null} catchUp null once the race is over */
export function transport(player, catchUp) {
  const { index, last, playing, speed } = player;
  const scrub = (/** @type {{target: HTMLInputElement}} */ event) => player.seek(event.target.valueAsNumber);
  return html`<div class="replay-scrub" dir="ltr">
      <input type="range" aria-label=${t("replay-moment")} aria-valuetext=${t("replay-move", { move: index, last })} min="0" max=${last}
        .value=${live(`${index}`)} @input=${scrub}>
      <p class="display" translate="no">${figure(index)} / ${figure(last)}</p>
    </div>
    <div class="replay-buttons" dir="ltr">
      ${control(t("replay-rewind"), "go", index > 0, () => player.seek(0), "rewind")}
      ${control(t("replay-step-back"), "back", index > 0, () => player.seek(index - 1))}
      ${control(t(playing ? "replay-pause" : "replay-play"), playing ? "pause" : "play", last > 0, () => player.toggle(), "replay-play")}
      ${
        catchUp && index === last
          ? control(t("replay-fetch"), "replay", true, catchUp)
          : control(t("replay-step"), "next", index < last, () => player.step())
      }
      <button class="button square" data-taps="quick" aria-label=${t("replay-speed", { speed })} translate="no" @click=${() => player.changeSpeed()}>${speed}×</button>
      <button class="button replay-more" @click=${() => byId("side").scrollIntoView()}>${t("replay-chart")}</button>
    </div>`;
}

/** @param {Player} player */
export function listenForKeys(player) {
  /** @type {Record<string, (leap: boolean) => void>} */
  const keys = {
    ArrowLeft: (leap) => player.seek(player.index - (leap ? LEAP : 1)),
    ArrowRight: (leap) => (leap ? player.seek(player.index + LEAP) : player.step()),
    Home: () => player.seek(0),
    End: () => player.seek(player.last),
    " ": () => player.toggle(),
  };
  addEventListener("keydown", (event) => {
    const ownUse = event.key === " " ? "dialog, select, button, summary" : "dialog, select";
    if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey || !player.frames.length) return;
    if (event.target instanceof Element && event.target.closest(ownUse)) return;
    event.preventDefault();
    keys[event.key](event.shiftKey);
  });
}
