// A race night on the TV: each moment has a picture of its own. No other TV fetches any of this.

import { html, keyed } from "../../../lit.js";
import { Stands } from "../../../night/stands.js";
import { caller } from "../../../room/calling.js";
import { champion, championCue } from "./champion.js";
import { joining } from "./joining.js";
import { Leaderboard } from "./leaderboard.js";
import { nextCue, nextDrivers } from "./next.js";
import { payouts, payoutsCue } from "./payouts.js";
import { photoFinish } from "./photo.js";
import { pictureAt, runningOrder } from "./running-order.js";
import { tote, toteCue, toteStrip } from "./tote.js";

/** @import { AtTheLine, Context, View } from "../../../room/board.js" */
/** @import { Connection } from "../../../room/connection.js" */
/** @import { Order, Picture } from "./running-order.js" */

export const styles = ["watch/show/index.css"];
export const words = ["show"];

/** The running order starts afresh when this changes. @param {View} view */
const spellOf = ({ race, phase, racing, betting }) => `${race} ${phase} ${racing} ${betting?.open}`;

export class Show {
  #ctx;
  #stands;
  #leaderboard;
  /** How the cars stood as this race's winner crossed the line, if this screen saw it. @type {AtTheLine[] | null} */
  #line = null;
  #wasRacing = false;
  #spell = "";
  /** @type {Order} */
  #order = { once: [], round: [] };
  #since = 0;
  #cut = 0;
  /** The pictures whose line the caller has said in this spell. @type {Set<Picture>} */
  #introduced = new Set();

  /** @param {Context} ctx @param {Connection} connection */
  constructor(ctx, connection) {
    this.#ctx = ctx;
    this.#stands = new Stands(connection);
    this.#stands.onChange(ctx.redraw);
    this.#leaderboard = new Leaderboard(ctx, connection);
    let before = ctx.view;
    connection.on("welcome", ({ view }) => {
      if (view.race !== before.race) this.#line = null;
      before = view;
    });
    connection.on("update", (frame) => {
      if (frame.events.some(({ type }) => type === "race_started" || type === "roll_undone"))
        this.#line = null;
      if (frame.view.game === ctx.view.game) this.#line = ctx.board.atTheLine?.(frame, before) ?? this.#line;
      before = frame.view;
    });
  }

  /** Null until it has caught up with the race on screen. */
  get #tote() {
    const { tote: latest } = this.#stands;
    return latest?.race === (this.#ctx.view.betting?.race ?? null) ? latest : null;
  }

  /** The picture that is due. The page is redrawn when the next one is. @returns {Picture} */
  cue() {
    const { view, timers, redraw } = this.#ctx;
    const now = performance.now();
    if (spellOf(view) !== this.#spell) {
      const ends = timers.find(({ kind }) => kind === "next_race")?.ends ?? Infinity;
      const won = this.#wasRacing && this.#line !== null && view.betting?.winner !== null;
      this.#order = runningOrder(view, won, (ends - now) / 1000);
      [this.#spell, this.#since, this.#wasRacing] = [spellOf(view), now, view.racing];
      this.#introduced.clear();
      this.#leaderboard.rewind();
    }
    const { picture, left } = pictureAt(this.#order, (now - this.#since) / 1000);
    clearTimeout(this.#cut);
    if (left < Infinity) this.#cut = setTimeout(redraw, Math.ceil(left * 1000));
    this.#leaderboard.turnPages(picture === "leaders");
    this.#introduce(picture);
    return picture;
  }

  /** While something else has the screen. */
  rest() {
    clearTimeout(this.#cut);
    this.#leaderboard.turnPages(false);
  }

  /** The finale is the same as on any other night. @param {Exclude<Picture, "finale">} picture */
  draw(picture) {
    const [ctx, known] = [this.#ctx, this.#tote];
    if (picture === "race" || picture === "result") return ctx.board.race(ctx);
    const drawing = {
      joining: () => joining(ctx, known),
      tote: () => tote(ctx, known),
      photo: () => photoFinish(ctx, this.#line ?? []),
      payouts: () => known?.payout && payouts(ctx, known.payout),
      leaders: () => known && this.#leaderboard.draw(known),
      next: () => nextDrivers(ctx, known),
      champion: () => known && champion(known),
    }[picture]();
    return keyed(picture, html`<div class="show show-${picture}">${drawing}</div>`);
  }

  /** Under the race. */
  strip() {
    return toteStrip(this.#ctx, this.#tote);
  }

  /** Has the caller say a picture's line, once. @param {Picture} picture */
  #introduce(picture) {
    const [ctx, known] = [this.#ctx, this.#tote];
    if (!known || !caller || this.#introduced.has(picture)) return;
    const line =
      (picture === "tote" && toteCue()) ||
      (picture === "payouts" && known.payout && payoutsCue(ctx, known.payout)) ||
      (picture === "next" && nextCue(ctx)) ||
      (picture === "champion" && championCue(known));
    if (!line) return;
    this.#introduced.add(picture);
    caller.say(line, picture === "champion" ? "result" : "news");
  }
}
