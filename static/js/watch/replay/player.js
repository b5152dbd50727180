// Steps, scrubs and plays the frames of one race on a stage.

import { lineFor } from "../../room/commentary.js";
import { announce } from "../../ui/notices.js";

/** @import { Frame } from "../../room/board.js" */
/** @import { Stage } from "../../room/stage.js" */

const SPEEDS = [1, 2, 4];
const BREATH_MS = 350;
/** With the wheels glued nothing takes any time, so each position is held instead. */
const STILL_MS = 1100;

export class Player {
  /** @type {Frame[]} */
  frames = [];
  index = 0;
  speed = 1;
  /** Called when the player has come to rest on a frame. */
  onRest = () => {};
  /** The run of `play` that is under way. @type {object | null} */
  #run = null;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    const { play } = stage.ctx;
    stage.ctx.play = (element, keyframes, options) => {
      const timing = typeof options === "number" ? { duration: options } : options;
      const [duration, delay] = [timing.duration, timing.delay].map((ms) => Number(ms ?? 0) / this.speed);
      return play(element, keyframes, { ...timing, duration, delay });
    };
  }

  get playing() {
    return this.#run !== null;
  }

  get last() {
    return this.frames.length - 1;
  }

  /** Shows the last frame that is not after `seq`. @param {Frame[]} frames @param {number} seq */
  load(frames, seq) {
    this.frames = frames;
    for (const { view } of frames) this.#stage.ctx.meet(view);
    return this.seek(frames.findLastIndex((frame) => frame.seq <= seq));
  }

  /** Goes straight there, and stops. @param {number} index */
  async seek(index) {
    this.#run = null;
    this.index = Math.max(0, Math.min(index, this.last));
    const frame = this.frames[this.index];
    // A sentence is told against the view before its event.
    await this.#stage.jump(this.frames[this.index - 1] ?? frame);
    if (frame !== this.frames[this.index]) return;
    this.#tell(frame);
    await this.#stage.jump(frame);
    this.onRest();
  }

  /** One frame on, with its motion, unless the last is still moving. */
  async step() {
    if (this.playing || this.#stage.ctx.playing || this.index === this.last) return this.seek(this.index + 1);
    await this.#advance();
    this.onRest();
  }

  /** Plays on, or from the start once at the end; or pauses. */
  async toggle() {
    if (this.playing) return this.pause();
    if (this.index === this.last) await this.seek(0);
    const run = {};
    this.#run = run;
    while (this.#run === run && this.index < this.last) {
      await this.#advance();
      const rest = this.#stage.ctx.motion ? BREATH_MS : STILL_MS;
      if (this.index < this.last) await new Promise((wake) => setTimeout(wake, rest / this.speed));
    }
    if (this.#run === run) this.pause();
  }

  pause() {
    this.#run = null;
    this.#stage.ctx.redraw();
    this.onRest();
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.#stage.ctx.redraw();
  }

  #advance() {
    return this.#stage.push(this.frames[++this.index]);
  }

  /** The feed starts afresh with what has just happened. @param {Frame} frame */
  #tell(frame) {
    const { ctx } = this.#stage;
    ctx.lines = [];
    for (const event of frame.events) {
      const line = lineFor(event, ctx, frame);
      this.#stage.note(line, frame.seq);
      if (line) announce(line.text);
    }
  }
}
