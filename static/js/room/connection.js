// The room's socket. It comes back by itself, and sends a command again until it has an answer.

import { api, randomHex, vouchWith } from "../ui/api.js";
import { code, root } from "../ui/page.js";
import { LastView } from "./changes.js";

/** @import * as Contract from "../contract.js" */

/**
 * `stalled`: a command is long unanswered, or cannot be stored just now.
 * `blocked`: the server answers plain requests but no socket, as behind a proxy that drops upgrades.
 * @typedef {"connecting" | "online" | "stalled" | "offline" | "blocked" | "gone"} Status
 */
/** @typedef {Contract.AckMessage | Contract.RefusedMessage} Answer */

/**
 * What a handler of each type is given. A `change` is heard as the `update` that it stands for.
 * @typedef {{[Message in Exclude<Contract.ServerMessage, Contract.ChangeMessage> as Message["type"]]: Message} &
 *   {status: Status, turned_away: Contract.RefusedMessage}} Heard
 */

const WELCOME_MS = 6000;
const QUIET_MS = 15_000;
const PONG_MS = 5000;
const SLOW_MS = 4000;
const PONG_ON_WAKING_MS = 2000;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 5000;
const STORAGE_RETRY_MS = 1500;
/** A reconnection quicker than this goes unmentioned. */
const GRACE_MS = 1500;

export class Connection {
  /** @type {Status} */
  status = "connecting";
  /** @type {WebSocket | null} */
  #socket = null;
  #welcomed = false;
  #failures = 0;
  /** Whether plain requests worked before this attempt. The page itself has just come that way. */
  #serverWasUp = true;
  /** The next ping, deadline or retry: there is only ever one. */
  #timer = 0;
  #grace = 0;
  /** @type {Map<string, {command: Contract.CommandMessage, answer: (answer: Answer) => void}>} */
  #unanswered = new Map();
  /** @type {[string, (message: never) => void][]} */
  #handlers = [];
  #lastView = new LastView();
  #tokens;
  #greeting;
  /** Those of the latest hello, in the order of its welcome's `seats`. @type {string[]} */
  tokensSent = [];

  /**
   * @param {() => string[]} [tokens] asked at each hello; none makes a spectator
   * @param {Pick<Contract.HelloMessage, "tv" | "fan">} [greeting] the rest of the hello
   */
  constructor(tokens = () => [], greeting = {}) {
    this.#tokens = tokens;
    this.#greeting = greeting;
    vouchWith(() => tokens()[0]);
    const wake = () => document.hidden || this.#wake();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("offline", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
  }

  /**
   * Hears one type of message, `status` when that changes, or `turned_away` for a refused hello.
   * @template {keyof Heard} Type
   * @param {Type} type @param {(message: Heard[Type]) => void} handler
   */
  on(type, handler) {
    this.#handlers.push([type, handler]);
  }

  /** Connects, or connects afresh because the tokens have changed. */
  open() {
    this.#drop();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}${root}/ws/${code}`);
    let upgraded = false;
    socket.onopen = () => {
      upgraded = true;
      this.tokensSent = this.#tokens();
      const tokens = this.tokensSent.length && { tokens: this.tokensSent };
      /** @type {Contract.HelloMessage} */
      const hello = { type: "hello", changes: true, ...tokens, ...this.#greeting };
      socket.send(JSON.stringify(hello));
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#retry(upgraded);
    this.#socket = socket;
    this.#after(WELCOME_MS + 1000 * Math.min(this.#failures, 9), () => this.#retry(upgraded));
  }

  /** Sends now if it can, and otherwise never. @param {Contract.ClientMessage} message */
  post(message) {
    if (this.#welcomed && this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(JSON.stringify(message));
  }

  /** Its id stays the same over reconnections, so it counts once. @param {{do: Contract.Command["do"], as: string | null}} fields with its arguments @returns {Promise<Answer>} */
  command(fields) {
    const command = /** @type {Contract.CommandMessage} */ ({ type: "command", ...fields, id: randomHex(8) });
    return new Promise((answer) => {
      this.#unanswered.set(command.id, { command, answer });
      if (this.#welcomed) this.#send(command.id);
    });
  }

  /** @param {string} id of a command, unless it has been answered since */
  #send(id) {
    const waiting = this.#unanswered.get(id);
    if (!waiting || !this.#welcomed) return;
    this.#expect(waiting.command, PONG_MS);
    setTimeout(() => this.#welcomed && this.#unanswered.has(id) && this.#become("stalled"), SLOW_MS);
  }

  /** @param {Contract.ServerMessage} message */
  #hear(message) {
    if (message.type === "welcome") {
      this.#welcomed = true;
      this.#serverWasUp = false;
      this.#failures = 0;
      this.#become(this.status === "stalled" ? "stalled" : "online");
      for (const id of this.#unanswered.keys()) this.#send(id);
    }
    if (!this.#welcomed) {
      if (message.type === "refused") this.#emit("turned_away", message);
      return;
    }
    this.#after(this.#unanswered.size ? PONG_MS : QUIET_MS, () => this.#expect({ type: "ping" }, PONG_MS));
    if (message.type === "change") {
      const update = this.#lastView.update(message);
      // A welcome brings the whole view.
      if (update) this.#emit("update", update);
      else this.#retry(true);
      return;
    }
    if (message.type === "welcome" || message.type === "update") this.#lastView.keep(message);
    this.#emit(message.type, message);
    if (message.type === "ack" || message.type === "refused") this.#settle(message);
  }

  /** @param {Answer} answer */
  #settle(answer) {
    const id = answer.id ?? "";
    const waiting = this.#unanswered.get(id);
    if (!waiting) return;
    // The command may or may not have been stored, and only the same id can find out safely.
    if (answer.type === "refused" && answer.error.code === "storage_down") {
      this.#become("stalled");
      setTimeout(() => this.#send(id), STORAGE_RETRY_MS);
      return;
    }
    this.#unanswered.delete(id);
    if (this.status === "stalled") this.#become("online");
    waiting.answer(answer);
  }

  /** A sleeping phone's socket dies without closing, so silence has a deadline. @param {Contract.ClientMessage} message @param {number} ms */
  #expect(message, ms) {
    this.post(message);
    this.#after(ms, () => this.#retry(true));
  }

  #wake() {
    if (this.#welcomed) this.#expect({ type: "ping" }, PONG_ON_WAKING_MS);
    else if (!this.#socket && this.status !== "gone") this.open();
  }

  /** @param {boolean} upgraded whether the lost socket ever opened */
  #retry(upgraded) {
    this.#drop();
    const ceiling = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#after(ceiling * (0.5 + Math.random() / 2), () => this.open());
    if (this.status !== "offline" && this.status !== "blocked") {
      this.#grace ||= setTimeout(() => this.#become("offline"), GRACE_MS);
    }
    if (!upgraded) this.#diagnose();
  }

  async #diagnose() {
    const wasUp = this.#serverWasUp;
    const up = await api(`/rooms/${code}`).then(Boolean, () => false);
    if (this.#welcomed) return;
    this.#serverWasUp = up;
    if (up && wasUp) this.#become("blocked");
    else if (!up && this.status === "blocked") this.#become("offline");
  }

  /** Stops for good, since the room is no more. */
  giveUp() {
    this.#drop();
    this.#become("gone");
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#welcomed = false;
  }

  /** @param {Status} status */
  #become(status) {
    clearTimeout(this.#grace);
    this.#grace = 0;
    this.status = status;
    this.#emit("status", status);
  }

  /** @param {number} ms @param {() => void} then */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  /** @template {keyof Heard} Type @param {Type} type @param {Heard[Type]} message */
  #emit(type, message) {
    for (const [wanted, handler] of this.#handlers)
      if (wanted === type) handler(/** @type {never} */ (message));
  }
}
