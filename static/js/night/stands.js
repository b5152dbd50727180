// The tote and this browser's own account, kept up to date, and the way to bet. It draws nothing.

import { changed } from "../room/changes.js";
import { fanOf, keepFan, keepKeys, pastTokens } from "../room/keys.js";
import { api, put, Refusal, randomHex } from "../ui/api.js";
import { code } from "../ui/page.js";

/** @import { Account, ToteMessage } from "../contract.js" */
/** @import { Connection } from "../room/connection.js" */
/** @typedef {Record<string, number>} Stakes */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

export class Stands {
  /** @type {ToteMessage | null} */
  tote = null;
  /** Null until the server has said, and for someone who is no fan. @type {Account | null} */
  account = null;
  /** Whether a slip has had no answer yet. */
  sending = false;
  /** The latest slip, until the account has caught up with it. @type {{race: number, stakes: Stakes, n: number} | null} */
  #slip = null;
  #n = 0;
  /** @type {string | undefined} */
  #askedWith;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #connection;
  #seatToken;

  /**
   * @param {Connection} connection
   * @param {() => string | undefined} [seatToken] left out by a page that is nobody, such as the TV
   */
  constructor(connection, seatToken) {
    this.#connection = connection;
    this.#seatToken = seatToken;
    connection.on("welcome", () => this.listen());
    connection.on("tote", (tote) => {
      this.tote = tote;
      this.#changed();
    });
    connection.on("tote_change", ({ changes }) => {
      this.tote &&= /** @type {ToteMessage} */ (changed(structuredClone(this.tote), changes));
      this.#changed();
    });
    connection.on("account", ({ fan }) => {
      this.account = fan;
      if (fan && this.#askedWith !== fanOf(code).token) keepFan(code, { token: this.#askedWith });
      this.#changed();
    });
    this.listen();
  }

  /** What this browser bets with. After `drive`, it opens the seat too. */
  get token() {
    return this.#seatToken && (this.#seatToken() ?? fanOf(code).token ?? fanOf(code).secret);
  }

  /** The stakes to show: those last asked for, or else those that stand. @returns {Stakes} */
  get slip() {
    return this.#slip?.stakes ?? this.account?.stakes ?? {};
  }

  /** Returns what stops it. @param {() => void} listener */
  onChange(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Asks the socket afresh, for the account of today's `token`. */
  listen() {
    this.#askedWith = this.token;
    this.#connection.post({ type: "stands", token: this.#askedWith, changes: true });
  }

  /** The token is stored first, so that asking again after a lost answer gives the same fan. @param {string} name */
  async join(name) {
    const token = this.token ?? randomHex();
    if (!this.token) keepFan(code, { secret: token });
    try {
      await api(`/rooms/${code}/fans`, { name, token, former: pastTokens(code) });
    } catch (error) {
      // It was a seat's, and has been signed out.
      if (!(error instanceof Refusal && error.code === "bad_token") || this.#seatToken?.()) throw error;
      keepFan(code, { secret: randomHex(), token: undefined });
      await api(`/rooms/${code}/fans`, { name, token: this.token, former: pastTokens(code) });
    }
    this.listen();
  }

  /** For someone who was removed, and may knock again. The old token is kept, since it still bars an open door. */
  startAfresh() {
    const former = [...new Set([this.token ?? [], ...pastTokens(code)].flat())].slice(0, 4);
    keepKeys(code, { asking: undefined, former });
    keepFan(code, { secret: undefined, token: undefined });
    this.account = null;
    this.listen();
    this.#changed();
  }

  /** Asks for a seat, or with `false` leaves the line for one. */
  drive(on = true) {
    return api(`/rooms/${code}/fans/drive`, { on }, this.token);
  }

  /**
   * Sends a slip until it has an answer or a later one takes its place. Throws the `Refusal` of the latest.
   * @param {number} race @param {Stakes} stakes
   */
  async bet(race, stakes) {
    this.#n = Math.max(this.#n, this.account?.n ?? 0) + 1;
    const slip = { race, stakes, n: this.#n };
    this.#slip = slip;
    this.sending = true;
    this.#changed();
    for (let wait = FIRST_RETRY_MS; this.#slip === slip; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
      try {
        const taken = await put(`/rooms/${code}/bets`, slip, this.token);
        if (this.#slip === slip) this.#answered({ ...slip, stakes: taken.stakes });
      } catch (error) {
        if (this.#slip !== slip) return;
        if (!(error instanceof Refusal && (error.inDoubt || error.code === "server_outdated"))) {
          this.#answered(null);
          throw error;
        }
        await new Promise((resume) => setTimeout(resume, wait));
      }
    }
  }

  /** @param {{race: number, stakes: Stakes, n: number} | null} slip */
  #answered(slip) {
    this.#slip = slip;
    this.sending = false;
    this.#changed();
  }

  #changed() {
    const { account, tote } = this;
    const slip = this.sending ? null : this.#slip;
    // A slip that was taken gives way once the account has it, or can no longer come to have it.
    const isOver = tote?.race !== slip?.race || !tote?.open || account?.state !== "in";
    if (slip && (isOver || (account?.n ?? 0) >= slip.n)) this.#slip = null;
    for (const listener of this.#listeners) listener();
  }
}
