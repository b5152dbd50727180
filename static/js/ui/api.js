// The JSON API.

import { root } from "./page.js";
import { said } from "./words.js";

/** @import { Reason } from "../contract.js" */
/** @import { Answer, Body, Known } from "./routes.js" */

const PATIENCE_MS = 15_000;

/** The server said no, or (code `unreachable`) said nothing. The message is for a person. */
export class Refusal extends Error {
  #error;

  /** @param {Pick<Reason, "code" | "message"> & Partial<Reason>} error */
  constructor(error) {
    super();
    this.#error = error;
    const { code } = error;
    this.code = code;
    /** Whether the request may have gone through all the same. */
    this.inDoubt = code === "unreachable" || code === "storage_down";
  }

  /** In the language that is on screen by now. */
  get message() {
    return said(this.#error);
  }
}

const UNREACHABLE = { code: "unreachable", key: "unreachable", message: "" };

/** @type {() => string | undefined} */
let ownToken = () => undefined;

/** A seat has rates of its own, for when someone on the same wifi has spent theirs. @param {typeof ownToken} token */
export function vouchWith(token) {
  ownToken = token;
}

/**
 * @template {string} Path
 * @overload
 * @param {Known<"GET", Path>} path
 * @param {undefined} [body]
 * @param {string} [token]
 * @returns {Promise<Answer<"GET", Path>>}
 */
/**
 * @template {string} Path
 * @overload
 * @param {Known<"POST", Path>} path
 * @param {Body<Path>} body
 * @param {string} [token]
 * @returns {Promise<Answer<"POST", Path>>}
 */
/**
 * A GET, or a POST when there is a body. Throws a `Refusal`.
 * @param {string} path under `/api`, such as `/rooms/KTWRXM/log`
 * @param {object} [body]
 * @param {string} [token]
 * @returns {Promise<unknown>}
 */
export function api(path, body, token) {
  return request(path, body, token);
}

/**
 * @template {string} Path
 * @param {Known<"PUT", Path>} path @param {Body<Path, "PUT">} body @param {string} [token]
 */
export const put = (path, body, token) =>
  /** @type {Promise<Answer<"PUT", Path>>} */ (request(path, /** @type {object} */ (body), token, "PUT"));

/** @param {string} path @param {object} [body] @param {string} [token] @returns {Promise<unknown>} */
async function request(path, body, token, method = body ? "POST" : "GET") {
  let response;
  /** @type {{error?: Reason}} */
  let answer;
  try {
    response = await fetch(`${root}/api${path}`, {
      method,
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    answer = await response.json();
  } catch {
    throw new Refusal(UNREACHABLE);
  }
  if (answer.error?.code === "too_fast" && !token && ownToken())
    return request(path, body, ownToken(), method);
  if (!response.ok) throw new Refusal(answer.error ?? UNREACHABLE);
  return answer;
}

/** Random hex. `crypto.randomUUID` is missing on plain http. @param {number} [bytes] */
export const randomHex = (bytes = 24) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (n) => n.toString(16).padStart(2, "0")).join("");
