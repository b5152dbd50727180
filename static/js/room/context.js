// The `Context` of board.js. On its own it only watches; a page with seats gives it `mine`, `send` and `open`.

import { wheelsGlued } from "../ui/motion.js";
import { isolate, t } from "../ui/words.js";
import { everyone } from "./everyone.js";

/** @import { Board, Context, Seat, View } from "./board.js" */

/** @implements {Context} */
export class RoomContext {
  // The stage sets these two before anything is drawn.
  board = /** @type {Board} */ ({});
  view = /** @type {View} */ ({});
  seq = 0;
  /** @type {string[]} */
  mine = [];
  /** @type {Context["connected"]} */
  connected = null;
  spectators = 0;
  /** @type {Context["timers"]} */
  timers = [];
  /** @type {Context["lines"]} */
  lines = [];
  /** @type {Context["send"]} */
  send = async () => false;
  /** @type {Context["open"]} */
  open = () => {};
  /** Whether a command is on its way. */
  sending = false;
  /** Whether a frame's events are playing. */
  playing = false;
  hurrying = false;

  /** @type {string | null} */
  #acting = null;
  /** The turn last shown. */
  #turn = "";
  /** @type {Partial<Context["options"]>[]} */
  #changes = [];
  /** Everyone seen so far, since an event may name a seat that its view no longer has. @type {Map<string | null | undefined, Seat>} */
  #met = new Map();
  /** @type {Set<Animation>} */
  #animations = new Set();
  /** @type {Map<Function, unknown>} */
  #kept = new Map();

  /** @param {Context["mode"]} mode @param {HTMLElement} element @param {() => void} redraw */
  constructor(mode, element, redraw) {
    this.mode = mode;
    this.element = element;
    this.redraw = redraw;
  }

  get me() {
    return this.mine.find((seat) => seat === this.#acting) ?? this.mine[0] ?? null;
  }

  get isHost() {
    return this.mine.some((seat) => seat === this.view.host);
  }

  get myTurn() {
    const { racing, betting, table } = this.view;
    return racing && !betting?.open && this.mine.some((seat) => seat === table?.to_act);
  }

  get busy() {
    return this.playing || this.sending;
  }

  get motion() {
    return !this.hurrying && !document.hidden && !wheelsGlued();
  }

  /** @returns {Context["options"]} */
  get options() {
    return Object.assign({}, this.view.options, ...this.#changes);
  }

  /** @param {View} view */
  meet(view) {
    for (const seat of everyone(view).reverse()) this.#met.set(seat.id, seat);
  }

  /**
   * Gives the names that are out of date.
   * @param {{id: string, name: string}[]} named @param {boolean} all whether to forget everyone else
   */
  learnNames(named, all) {
    const names = new Map(named.map(({ id, name }) => [id, name]));
    const old = [];
    for (const seat of this.#met.values()) {
      const name = names.get(seat.id);
      if (name === seat.name || !(name || all)) continue;
      old.push(seat.name);
      if (name) this.#met.set(seat.id, { ...seat, name });
      else this.#met.delete(seat.id);
    }
    return old;
  }

  /** @type {Context["seat"]} */
  seat = (id) => this.#met.get(id);

  /** @type {Context["name"]} */
  name = (id) => isolate(this.seat(id)?.name ?? t("someone"));

  /** @template State @param {(ctx: Context) => State} make */
  keep(make) {
    if (!this.#kept.has(make)) this.#kept.set(make, make(this));
    return /** @type {State} */ (this.#kept.get(make));
  }

  /** @type {Context["actAs"]} */
  actAs = (seat) => {
    this.#acting = seat;
    this.redraw();
  };

  /** @type {Context["show"]} */
  show = (view) => {
    const turn = `${view.table?.turn} ${view.table?.to_act}`;
    if (turn !== this.#turn)
      this.#acting = this.mine.find((seat) => seat === view.table?.to_act) ?? this.#acting;
    this.#turn = turn;
    this.view = view;
    this.meet(view);
    this.redraw();
  };

  /** @type {Context["configure"]} */
  configure = async (options, how) => {
    this.#changes.push(options);
    const accepted = await this.send("configure", { options, ...how }, this.view.host);
    this.#changes = this.#changes.filter((change) => change !== options);
    this.redraw();
    return accepted;
  };

  /** @type {Context["play"]} */
  play = async (element, keyframes, options) => {
    if (!element || !this.motion) return;
    const animation = element.animate(keyframes, options);
    this.#animations.add(animation);
    await animation.finished.catch(() => {});
  };

  /** On an element that is not in the page, so that waiting restyles nothing. @type {Context["wait"]} */
  wait = (ms) => this.play(document.createElement("i"), [], ms);

  /** Ends every animation and wait, and drops what they hold. */
  settle() {
    for (const animation of this.#animations) animation.cancel();
    this.#animations.clear();
  }
}
