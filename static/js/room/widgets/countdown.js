// A ring that empties. It only shows the time: the server ends the wait.

import { html, nothing } from "../../lit.js";
import { t } from "../../ui/words.js";

/** @import { Context, Timer } from "../board.js" */

const TICK_MS = 200;
const URGENT_SECONDS = 5;

class Countdown extends HTMLElement {
  /** @type {Timer | undefined} */
  #timer;
  #ticker = 0;

  /** @param {Timer} timer */
  set timer(timer) {
    this.#timer = timer;
    this.#tick();
  }

  connectedCallback() {
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#ticker);
  }

  #tick() {
    if (!this.#timer) return;
    const left = Math.max(0, (this.#timer.ends - performance.now()) / 1000);
    const text = left > 99 ? t("time-left-minutes", { minutes: Math.ceil(left / 60) }) : `${Math.ceil(left)}`;
    if (text !== this.textContent) this.textContent = text;
    this.style.setProperty("--left", `${left / this.#timer.seconds}`);
    this.classList.toggle("urgent", left <= URGENT_SECONDS);
  }
}

customElements.define("count-down", Countdown);

/** @param {Timer | undefined} timer */
const ring = (timer) =>
  timer
    ? html`<count-down role="timer" aria-label=${t("time-left")} translate="no" .timer=${timer}></count-down>`
    : nothing;

/** Whichever runs against this device's players, or against everyone. @param {Context} ctx */
export const ownCountdown = ({ timers, mine }) =>
  ring(timers.find(({ seat }) => (seat === null ? mine.length : mine.includes(seat))));

/** The countdown of one kind, by default the turn's; nothing if none runs. @param {Context} ctx @param {string} [kind] */
export const countdown = (ctx, kind = "clock") => ring(ctx.timers.find((each) => each.kind === kind));
