// The replay's controls, by touch and by keyboard.

import { html, live } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { byId } from "../../ui/page.js";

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
  return html`<div class="replay-scrub">
      <input type="range" aria-label="Moment" aria-valuetext="Move ${index} of ${last}" min="0" max=${last}
        .value=${live(`${index}`)} @input=${scrub}>
      <p class="display" translate="no">${index} / ${last}</p>
    </div>
    <div class="replay-buttons">
      ${control("To the start", "go", index > 0, () => player.seek(0), "rewind")}
      ${control("Step back", "back", index > 0, () => player.seek(index - 1))}
      ${control(playing ? "Pause" : "Play", playing ? "pause" : "play", last > 0, () => player.toggle(), "replay-play")}
      ${
        catchUp && index === last
          ? control("Fetch the latest moves", "replay", true, catchUp)
          : control("Step forward", "next", index < last, () => player.step())
      }
      <button class="button square" data-taps="quick" aria-label="Speed: ${speed}×" translate="no" @click=${() => player.changeSpeed()}>${speed}×</button>
      <button class="button replay-more" @click=${() => byId("side").scrollIntoView()}>Chart</button>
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
