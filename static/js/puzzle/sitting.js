// One go at one puzzle: it sends the solver's moves, and plays the server's answers on the stage.

import { choices, follow, hold, same } from "../loop-race/controls/plan.js";
import { driver } from "../room/keys.js";
import { api } from "../ui/api.js";
import { toast } from "../ui/notices.js";
import { t } from "../ui/words.js";

/** @import { Routes } from "../contract.js" */
/** @import { Ctx, Spot, Table } from "../loop-race/types.js" */
/** @import { Stage } from "../room/stage.js" */
/** @typedef {Routes["GET /puzzles/{date}"]["answer"]} Puzzle */
/** @typedef {Routes["POST /puzzles/{date}/tries"]["answer"]} Answer */
/** @typedef {"missed" | "refuted" | "right" | "hinted" | "solved"} News */
/** @typedef {{spots: Spot[], hinted: boolean}} Progress */

/** Between two cars' goes. With no motion, it is all the time that there is to see each. */
const [PAUSE_MS, STILL_PAUSE_MS] = [150, 450];

/** @param {Table} table @returns {Table} */
const unlit = (table) => ({ ...table, moves: [], spots: [], boxed: null });

/**
 * The table after a go that is only watched. What boxes a car in stays painted, and a car that is home stays on
 * the line, since one or the other is usually the point.
 * @param {Answer["goes"][number]} go @param {Table} before @returns {Table}
 */
function onShow({ events, table }, before) {
  const moved = events.find((event) => event.type === "car_moved");
  const cars = table.cars.map((car, n) => {
    const { distance, lane } = moved?.car === car.id ? moved : before.cars[n];
    return car.place ? { ...car, distance, lane } : car;
  });
  return { ...unlit(table), boxed: table.boxed, cars };
}

export class Sitting {
  /** @type {"playing" | "refuting" | "refuted" | "solved"} */
  phase = "playing";
  /** The right moves so far. @type {Spot[]} */
  spots = [];
  /** Whether this move's hint has been given. */
  hinted = false;
  /** @type {Answer | null} */
  wrong = null;

  #stage;
  #onNews;
  /** Where the right moves have led. @type {Table} */
  #table;
  /** Counts up, so that whatever was playing or on its way knows that it is no longer wanted. */
  #take = 0;

  /** @param {Stage} stage @param {Puzzle} puzzle @param {(news: News) => void} onNews */
  constructor(stage, puzzle, onNews) {
    this.#stage = stage;
    this.#onNews = onNews;
    this.#table = puzzle.table;
    this.puzzle = puzzle;
    this.ctx = /** @type {Ctx} */ (/** @type {unknown} */ (stage.ctx));
    this.ctx.mine = [puzzle.view.seats[0].id];
    this.ctx.send = (/** @type {string} */ _, /** @type {object} */ move) =>
      this.#try(/** @type {Spot | {path: string}} */ (move));
  }

  /** Shows the position to play from, which after a wrong move is the one before it. @param {"playing" | "solved"} [phase] */
  async resume(phase = "playing") {
    this.#take++;
    this.phase = phase;
    this.#stage.ctx.sending = false;
    await this.#stage.jump(this.#frame(phase === "solved" ? unlit(this.#table) : this.#table));
    this.ctx.lines = [];
    this.ctx.redraw();
  }

  /** @returns {Progress} */
  get progress() {
    return { spots: this.spots, hinted: this.hinted };
  }

  /** Takes up where an earlier visit left off. @param {Progress} progress */
  async recover({ spots, hinted }) {
    if (spots.length) this.#table = (await api(`/puzzles/${this.puzzle.date}/tries`, { spots })).table;
    [this.spots, this.hinted] = [spots, hinted];
  }

  restart() {
    [this.spots, this.hinted, this.#table] = [[], false, this.puzzle.table];
    return this.resume();
  }

  /** Picks a right spot, and leaves it to the solver to confirm. */
  async hint() {
    const spot = await this.#ask(() => api(`/puzzles/${this.puzzle.date}/hints`, { spots: this.spots }));
    if (!spot) return;
    if (!this.hinted) {
      this.hinted = true;
      this.#onNews("hinted");
    }
    hold(this.ctx, choices(this.ctx).find((choice) => same(choice, spot)) ?? null);
  }

  /** Plays the wrong move, and what comes of it. */
  async refute() {
    const take = ++this.#take;
    const { goes = [], refutation = [] } = this.wrong ?? {};
    this.phase = "refuting";
    await this.#stage.jump(this.#frame(unlit(this.#table)));
    if (!(await this.#play([...goes, ...refutation], take))) return;
    this.phase = "refuted";
    this.ctx.redraw();
    this.#onNews("refuted");
  }

  /** @param {Spot | {path: string}} move */
  async #try(move) {
    const car = /** @type {Spot} */ (this.#table.cars.find(({ id }) => id === this.#table.car));
    const { distance, lane } = "path" in move ? follow(car, move.path)[move.path.length - 1] : move;
    const spots = [...this.spots, { distance, lane }];
    const answer = await this.#ask(() => api(`/puzzles/${this.puzzle.date}/tries`, { spots }));
    if (!answer) return false;
    if (answer.verdict === "wrong") {
      this.wrong = answer;
      this.#onNews("missed");
      this.refute();
      return true;
    }
    [this.spots, this.hinted, this.#table] = [spots, false, answer.table];
    if (answer.verdict === "solved") this.phase = "solved";
    this.#onNews(answer.verdict);
    if ((await this.#play(answer.goes, this.#take)) && this.phase === "playing")
      await this.#stage.push(this.#frame(this.#table));
    return true;
  }

  /** Null if it was refused, or is no longer wanted. @template T @param {() => Promise<T>} request */
  async #ask(request) {
    const { ctx } = this.#stage;
    const take = this.#take;
    ctx.sending = true;
    ctx.redraw();
    const answer = await request().catch((error) => toast(error.message));
    if (take !== this.#take) return null;
    ctx.sending = false;
    ctx.redraw();
    return answer ?? null;
  }

  /** Whether it got to the end. @param {Answer["goes"]} goes @param {number} take */
  async #play(goes, take) {
    for (const [n, go] of goes.entries()) {
      if (n) await new Promise((wake) => setTimeout(wake, this.ctx.motion ? PAUSE_MS : STILL_PAUSE_MS));
      if (take !== this.#take) return false;
      await this.#stage.push({ ...this.#frame(onShow(go, this.ctx.view.table)), events: go.events });
    }
    return take === this.#take;
  }

  /** Each gets a turn of its own, so that a spot picked earlier is not still picked. @param {Table} table */
  #frame(table) {
    const { view } = this.puzzle;
    const [you, ...rivals] = view.seats;
    const seq = this.ctx.seq + 1;
    const seats = [{ ...you, name: driver().name || t("pz-rookie") }, ...rivals];
    return { seq, events: [], view: { ...view, seats, table: { ...table, turn: seq } } };
  }
}
