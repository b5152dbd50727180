// Plays frames one after another: each frame's events, then its view. The room, the TV and the replay each have one.

import { onLanguage } from "../ui/catalogue.js";
import { closeDialogs, redrawDialogs } from "../ui/dialog.js";
import { announce } from "../ui/notices.js";
import { playSound } from "../ui/sound.js";
import { lineFor, roomSound } from "./commentary.js";
import { RoomContext } from "./context.js";
import { loadBoard } from "./games.js";
import { dropOldNames } from "./old-names.js";

/** @import { Context, Frame, GameEvent, Line, Timer } from "./board.js" */
/** @typedef {Frame & {timers?: Timer[]}} TimedFrame */

const LINES_KEPT = 60;
/** With this many moves waiting, the stage skips to the present. */
const FAR_BEHIND = 2;

/** @param {Frame} frame @param {string} type */
const has = (frame, type) => frame.events.some((event) => event.type === type);

/** Lets the page hear what is waiting for it. A timer would be held back in a hidden tab. */
const makeWay = () =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });

export class Stage {
  /** @type {TimedFrame[]} */
  #queue = [];
  /** @type {Promise<void> | null} */
  #running = null;
  /** @type {TimedFrame | undefined} */
  #latest;
  /** What becomes of the frame in hand. @type {"drawn" | "skipped" | null} */
  #inHand = null;
  #told = 0;
  /** @type {((_?: unknown) => void)[]} */
  #waiting = [];
  /** Called when a game's board cannot be fetched. @type {() => void} */
  onBoardMissing = () => {};
  /** Called with each line as it is told. @type {(line: Line, event: GameEvent) => void} */
  onTold = () => {};
  /** False while the page draws something else in its place, which leaves nothing to animate. */
  showsBoard = () => true;

  /**
   * @param {Context["mode"]} mode
   * @param {HTMLElement} element where `draw` puts `ctx.board.race(ctx)`; it has the class `stage`
   * @param {(ctx: Context) => void} draw renders the whole page
   */
  constructor(mode, element, draw) {
    this.ctx = new RoomContext(mode, element, () => {
      if (!this.ctx.view.game || this.#inHand === "skipped") return;
      draw(this.ctx);
      redrawDialogs();
    });
    document.addEventListener("visibilitychange", () => this.#hurry());
    onLanguage(() => {
      this.ctx.lines = this.ctx.lines.map((line) => ({ ...line, ...line.retell?.() }));
      this.ctx.redraw();
    });
  }

  /** Plays a frame after those before it. Resolves once all are shown. @param {TimedFrame} frame */
  push(frame) {
    this.#queue.push(frame);
    this.#latest = frame;
    if (this.#behind) this.#hurry();
    this.#running ??= this.#drain();
    return this.#running;
  }

  /** Goes straight to a view, as after a reconnection or a scrub. @param {Omit<TimedFrame, "events">} frame */
  jump(frame) {
    this.#queue = [];
    this.#hurry();
    return this.push({ ...frame, events: [] });
  }

  /** Replaces the countdowns of the latest frame. @param {Timer[]} timers */
  retime(timers) {
    if (this.#latest) this.#latest.timers = timers;
    if (!this.#inHand && !this.#queue.length) this.ctx.timers = timers;
  }

  /** Resolves once a record is on screen. @param {number} seq @returns {Promise<void>} */
  async reached(seq) {
    while (this.ctx.seq < seq && this.#running) await new Promise((wake) => this.#waiting.push(wake));
  }

  /** Puts a line into the feed, in its record's place. @param {Line | null} line @param {number} seq */
  note(line, seq) {
    if (!line) return;
    const lines = [{ ...line, key: this.#told++, seq }, ...this.ctx.lines];
    this.ctx.lines = lines.sort((a, b) => b.seq - a.seq).slice(0, LINES_KEPT);
  }

  get #behind() {
    return this.#queue.filter((frame) => has(frame, "turn_taken")).length >= FAR_BEHIND;
  }

  #hurry() {
    this.ctx.hurrying = this.#running !== null;
    this.ctx.settle();
  }

  async #drain() {
    try {
      for (let frame = this.#queue.shift(); frame; frame = this.#queue.shift()) {
        this.ctx.hurrying &&= this.#queue.length > 0;
        this.#inHand = this.#behind ? "skipped" : "drawn";
        // A fault in one drawing must not hold up the frames after it.
        await this.#play(frame).catch(reportError);
        this.#inHand = null;
        this.#wake();
        if (!this.#behind) await this.#takeInBacklog();
      }
    } finally {
      this.ctx.hurrying = false;
      this.#running = null;
      this.#wake();
    }
  }

  #wake() {
    for (const wake of this.#waiting.splice(0)) wake();
  }

  /** While a slow phone draws, updates pile up in its socket. Only in the queue can they be skipped. */
  async #takeInBacklog() {
    let latest;
    while (latest !== this.#latest) {
      latest = this.#latest;
      await makeWay();
    }
  }

  /** @param {TimedFrame} frame */
  async #play(frame) {
    const { ctx } = this;
    dropOldNames(ctx, frame);
    ctx.meet(frame.view);
    if (frame.view.game !== ctx.view.game || (ctx.view.table && !frame.view.table)) {
      ctx.board = await loadBoard(frame.view.game).catch((error) => {
        this.onBoardMissing();
        throw error;
      });
      closeDialogs();
      ctx.lines = [];
      ctx.view = frame.view;
    }
    ctx.playing = ctx.motion && frame.events.length > 0;
    try {
      if (has(frame, "race_started")) ctx.show(frame.view);
      else if (ctx.playing) ctx.redraw();
      await this.#playEvents(frame);
    } finally {
      Object.assign(ctx, { playing: false, seq: frame.seq, timers: frame.timers ?? [] });
      ctx.settle();
      ctx.show(frame.view);
    }
  }

  /** @param {Frame} frame */
  async #playEvents(frame) {
    const { ctx } = this;
    let unheard = null;
    for (const event of frame.events) {
      const sound = ctx.board.sound?.(event, ctx) ?? roomSound(event, ctx);
      const atOnce = ctx.board.tellsAtOnce?.(event);
      if (atOnce) this.#tell(event, frame);
      if (ctx.motion && ctx.view.table && this.showsBoard()) {
        playSound(sound);
        await ctx.board.animate?.(event, ctx, frame);
      } else {
        unheard = sound ?? unheard;
      }
      if (!atOnce) this.#tell(event, frame);
    }
    if (!ctx.hurrying) playSound(unheard);
  }

  /** @param {GameEvent} event @param {Frame} frame */
  #tell(event, frame) {
    const { ctx } = this;
    const line = lineFor(event, ctx, frame);
    if (!line) return;
    this.note(line, frame.seq);
    announce(line.text);
    this.onTold(line, event);
    if (ctx.motion) ctx.redraw();
  }
}
