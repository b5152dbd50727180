// The fans by what they have won: the first five throughout, and everyone else a page at a time.

import { html, keyed, nothing } from "../../../lit.js";
import { api } from "../../../ui/api.js";
import { code } from "../../../ui/page.js";
import { figure, signed, t } from "../../../ui/words.js";
import { coins, heading, name, notice } from "./parts.js";

/** @import { Context } from "../../../room/board.js" */
/** @import { Connection } from "../../../room/connection.js" */
/** @import { ToteMessage as Tote } from "../../../contract.js" */
/** @typedef {{name: string, net: number, place: number | null}} Ranked */

const [FIRST, PAGE] = [5, 10];
const PAGE_MS = 4000;
const NAMES_CHANGE = new Set(["renamed", "left", "fan_renamed", "fan_removed"]);

/** @param {Ranked} fan @param {number} index */
const row = (fan, index) =>
  html`<li class="place-${fan.place}" .style=${`--nth:${index}`}>
    <b class="display" translate="no">${figure(fan.place ?? 0)}</b>${name(fan.name)}${coins(fan.net, signed)}
  </li>`;

export class Leaderboard {
  #ctx;
  /** How many fans come before the page that is due. */
  #after = FIRST;
  /** @type {Ranked[]} */
  #page = [];
  #turning = 0;
  #asked = 0;

  /** @param {Context} ctx @param {Connection} connection */
  constructor(ctx, connection) {
    this.#ctx = ctx;
    connection.on("update", ({ events }) => {
      if (!events.some(({ type }) => NAMES_CHANGE.has(type))) return;
      this.#forget();
      if (this.#turning) this.#fetch();
    });
  }

  /** Back to the first page, since the places have changed. */
  rewind() {
    this.turnPages(false);
    this.#after = FIRST;
  }

  /** Pages turn only while they are seen, and carry on from there the next time. @param {boolean} seen */
  turnPages(seen) {
    if (seen === Boolean(this.#turning)) return;
    clearInterval(this.#turning);
    this.#turning = 0;
    this.#forget();
    if (!seen) return;
    this.#fetch();
    this.#turning = setInterval(() => this.#fetch(), PAGE_MS);
  }

  /** @param {Tote} tote */
  draw({ leaders }) {
    if (!leaders.length) return notice("coin", t("show-no-bets"));
    const rest = html`<ol class="show-rows show-rest" aria-label=${t("show-chasing")}>${this.#page.map(row)}</ol>`;
    return html`<section>
        ${heading(t("show-leaders"))}
        <ol class="show-rows" aria-label=${t("show-leaders")}>${leaders.slice(0, FIRST).map(row)}</ol>
      </section>
      ${leaders.length > FIRST ? html`<section><h3>${t("show-chasing")}</h3>${keyed(this.#page, rest)}</section>` : nothing}`;
  }

  #forget() {
    this.#page = [];
    this.#asked++;
  }

  /** The page that is up stays there if the server does not answer. */
  async #fetch() {
    const asked = ++this.#asked;
    const answer = await api(`/rooms/${code}/stands?after=${this.#after}`).catch(() => null);
    if (!answer || asked !== this.#asked) return;
    const ranked = answer.fans.filter(({ place }) => place !== null);
    const page = ranked.slice(0, PAGE);
    if (JSON.stringify(page) !== JSON.stringify(this.#page)) this.#page = page;
    this.#after = ranked.length > PAGE ? this.#after + PAGE : FIRST;
    this.#ctx.redraw();
  }
}
