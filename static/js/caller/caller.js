// The race caller: which of the tower's lines are spoken, and which may interrupt.

import { everyone } from "../room/everyone.js";
import { current, onLanguage } from "../ui/catalogue.js";
import { watchMemory } from "../ui/memory.js";
import { muted } from "../ui/sound.js";
import { t } from "../ui/words.js";
import { Voice } from "./voice.js";

/** @import { GameEvent, Line } from "../room/board.js" */
/** @import { Stage } from "../room/stage.js" */
/** @import { Rank } from "./voice.js" */

/** @type {string[]} */
export const styles = [];
export const words = ["caller"];

/** Whatever is not here is ordinary. @type {Partial<Record<GameEvent["type"], Rank>>} */
const RANKS = {
  green_light: "news",
  brian_joined: "news",
  tire_went_flat: "news",
  car_finished: "news",
  car_restarted: "news",
  paused: "news",
  roll_undone: "result",
  lane_won: "result",
  called_off: "result",
  loop_race_scored: "result",
  loop_race_called_off: "result",
  evening_ended: "result",
};
/** No part of the race, and a way to put words into the caller's mouth. */
const UNSPOKEN = new Set(["chatted", "renamed", "left", "joined", "rejoined", "seated", "got_up"]);

export class Caller {
  #voice = new Voice(globalThis.speechSynthesis, () => current.locale);
  #on = false;
  #greeted = false;
  /** The turn last announced. */
  #turn = "";
  /** Of everyone in the room, at the last redraw. @type {string[]} */
  #names = [];

  /** @param {Stage} stage */
  constructor(stage) {
    stage.onTold = (line, event) => this.#hear(line, event, stage.ctx);
    this.#voice.onChange = () => queueMicrotask(stage.ctx.redraw);
    onLanguage(() => this.#voice.hush());
    watchMemory("muted", stage.ctx.redraw);
    addEventListener("pagehide", () => this.#voice.hush());
    for (const gesture of ["click", "touchend", "keyup"])
      addEventListener(gesture, () => this.#voice.refused && this.say(t("caller-hello")));
  }

  /** Why nothing can be heard, though the caller is on. */
  get trouble() {
    if (!this.#on) return null;
    if (!this.#voice.able) return t("caller-no-voice");
    return this.#voice.refused ? t("caller-needs-tap") : null;
  }

  /** Whether a tap would end the trouble. */
  get wantsTap() {
    return this.#on && this.#voice.able && this.#voice.refused;
  }

  /** At each redraw. @param {Stage["ctx"]} ctx @param {boolean} wanted */
  follow(ctx, wanted) {
    const { table } = ctx.view;
    const names = everyone(ctx.view).map(({ name }) => name);
    this.#on = wanted && !muted();
    // A name that has gone may be in the line that is being said.
    if (!this.#on || this.#names.some((name) => !names.includes(name))) this.#voice.hush();
    this.#names = names;
    // The greeting finds out whether the browser wants a tap. Voices may come some time after the page.
    const greeted = this.#greeted;
    this.#greeted = this.#on && (greeted || this.#voice.able);
    if (this.#greeted && !greeted) this.say(t("caller-hello"));

    const turn = `${ctx.view.race} ${table?.turn}`;
    if (ctx.playing || !ctx.myTurn || ctx.view.betting?.open || turn === this.#turn) return;
    this.#turn = turn;
    this.say(t("caller-turn", { name: ctx.name(table?.to_act) }), "prompt");
  }

  /** @param {string} text @param {Rank} [rank] */
  say(text, rank = "ordinary") {
    if (this.#on && !muted()) this.#voice.say(text, rank);
  }

  /** @param {Line} line @param {GameEvent} event @param {Stage["ctx"]} ctx */
  #hear({ text }, event, ctx) {
    const rank = RANKS[event.type] ?? "ordinary";
    if (!UNSPOKEN.has(event.type) && (rank !== "ordinary" || !ctx.hurrying)) this.say(text, rank);
  }
}
