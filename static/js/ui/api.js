// The JSON API.

import { root } from "./page.js";
import { said } from "./words.js";

/** @import { Reason } from "../contract.js" */
/** @import { Answer, Body, Known } from "./routes.js" */

const PATIENCE_MS = 15_000;

/** The server said no, or (code `unreachable`) said nothing, or (`signed_out`) a proxy said no. The message is for a person. */
export class Refusal extends Error {
  #error;

  /** @param {Pick<Reason, "code" | "message"> & Partial<Reason>} error */
  constructor(error) {
    super();
    this.#error = error;
    const { code } = error;
    this.code = code;
    /** Whether the request may have gone through all the same. */
    this.inDoubt = ["unreachable", "signed_out", "storage_down"].includes(code);
  }

  /** In the language that is on screen by now. */
  get message() {
    return said(this.#error);
  }
}

const UNREACHABLE = { code: "unreachable", key: "unreachable", message: "" };
const SIGNED_OUT = { code: "signed_out", key: "signed-out", message: "" };

/** @type {(signedOut: boolean) => void} */
let hearOfSignIn = () => {};

/** Hears from each answer whether a sign-in proxy gave it in the server's place. @param {typeof hearOfSignIn} hear */
export function watchSignIn(hear) {
  hearOfSignIn = hear;
}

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
  const headers = body && { "Content-Type": "application/json" };
  try {
    const options = { method, headers, body: body && JSON.stringify(body) };
    const response = await send(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) }, token);
    return await response.json();
  } catch (error) {
    if (!(error instanceof Refusal)) throw new Refusal(UNREACHABLE);
    if (error.code !== "too_fast" || token || !ownToken()) throw error;
    return request(path, body, ownToken(), method);
  }
}

/**
 * Every request to the API goes through here. It gives an answer that is OK, or throws a `Refusal`.
 * @param {string} path under `/api`
 * @param {Omit<RequestInit, "headers"> & {headers?: Record<string, string>}} options
 * @param {string} [token] never sent as `Authorization`, which would replace the login of a proxy
 */
export async function send(path, options, token) {
  const headers = { ...options.headers, ...(token && { "Speedway-Token": token }) };
  const response = await fetch(`${root}/api${path}`, { ...options, headers, redirect: "manual" }).catch(
    () => {
      throw new Refusal(UNREACHABLE);
    },
  );
  /** @type {Reason | undefined} */
  const error = response.ok ? undefined : (await response.json().catch(() => null))?.error;
  if (response.ok || error?.key) {
    hearOfSignIn(false);
    if (error) throw new Refusal(error);
    return response;
  }
  // The server never redirects, and gives a reason for each refusal. A redirect's status reads as 0.
  if (![0, 401, 403].includes(response.status)) throw new Refusal(UNREACHABLE);
  hearOfSignIn(true);
  throw new Refusal(SIGNED_OUT);
}

/** Random hex. `crypto.randomUUID` is missing on plain http. @param {number} [bytes] */
export const randomHex = (bytes = 24) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (n) => n.toString(16).padStart(2, "0")).join("");
