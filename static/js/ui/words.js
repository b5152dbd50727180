// Messages put into words. Each is a whole sentence in `static/languages/`, and tsc knows its key and parameters.

import { html } from "../lit.js";
import { BOLD, current } from "./catalogue.js";

/** @import { Messages, Remarks } from "../messages.js" */
/** @typedef {keyof Messages} Key */
/** @typedef {string | number | Date | readonly string[]} Value a list reads "Ann, Bo and Cy" */

/**
 * @template Names, [Given=Value]
 * @typedef {[Names] extends [never] ? [] : [params: Record<Names & string, Given>]} Params
 */

/** Brackets the name of a parameter that is a drawing. */
const SLOT = "\ufdd1";
const MARKS = /[\ufdd0\ufdd1]/g;
const ISOLATED = /\u2068[^\u2068\u2069]*\u2069/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Someone's text, made safe to stand beside text that runs the other way. @param {string} text */
export const isolate = (text) =>
  current.dir === "rtl" || RIGHT_TO_LEFT.test(text.replace(ISOLATED, "")) ? `\u2068${text}\u2069` : text;

/** "Ann, Bo and Cy". @param {readonly string[]} items @param {Intl.ListFormatOptions} [options] */
export const listOf = (items, options) => new Intl.ListFormat(current.locale, options).format(items);

/** A number that stands alone. @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const figure = (value, options) => value.toLocaleString(current.locale, options);

/** "40%". @param {number} share from 0 to 1 */
export const percent = (share) => figure(share, { style: "percent" });

/** "+3", "−2", "0". @param {number} value */
export const signed = (value) => figure(value, { signDisplay: "exceptZero" }).replace("-", "−");

/** Names with no "and", as under a team's. @param {readonly string[]} items */
export const commas = (items) => items.join(t("list-comma"));

/** @param {unknown} value @param {string} name @returns {string | number | Date} */
function variable(value, name) {
  if (typeof value === "number" || value instanceof Date) return value;
  if (Array.isArray(value)) return listOf(value.map((item) => isolate(`${item}`.replace(MARKS, ""))));
  if (typeof value !== "string") return SLOT + name + SLOT;
  const text = value.replace(MARKS, "");
  if (current.dir !== "rtl") return isolate(text);
  // A message may be all parameters, as "{a}, {b}" is. With no letter of its own it would run left to right.
  return text.includes("\u2068") ? `\u200f${text}` : text;
}

/** @param {string} key @param {object} [params] @param {number} [seed] picks one of its attributes */
function format(key, params = {}, seed = undefined) {
  const message = current.bundle.getMessage(key);
  const wordings = Object.values(message?.attributes ?? {});
  const pattern = seed === undefined ? message?.value : wordings[seed % wordings.length];
  /** @type {Error[]} */
  const errors = pattern ? [] : [new Error("its part is not loaded")];
  const variables = Object.fromEntries(
    Object.entries(params).map(([name, value]) => [name, variable(value, name)]),
  );
  const text = pattern ? current.bundle.formatPattern(pattern, variables, errors) : "";
  for (const error of errors) reportError(new Error(`The message ${key}: ${error.message}`));
  return text;
}

/** A message as plain text. @template {Key} K @param {K} key @param {Params<Messages[K]>} params */
export const t = (key, ...params) => format(key, ...params).replace(MARKS, "");

/** Whole sentences side by side, less those that do not apply. @param {(string | false | null | undefined)[]} all */
export const sentences = (...all) =>
  all.reduce(
    (/** @type {string} */ first, second) =>
      first && second ? t("two-sentences", { first, second }) : first || second || "",
    "",
  );

/**
 * One of a message's several wordings. A seed that counts up uses them all before any comes again.
 * @template {keyof Remarks} K @param {number} seed @param {K} key @param {Params<Remarks[K]>} params
 */
export const remark = (seed, key, ...params) => format(key, params[0], seed).replace(MARKS, "");

/**
 * A message as a drawing: its `<b>` shows, and a parameter may be a drawing too.
 * @template {Key} K @param {K} key @param {Params<Messages[K], unknown>} params
 */
export function rich(key, ...params) {
  /** @type {Record<string, unknown>} */
  const drawings = params[0] ?? {};
  const filled = (/** @type {string} */ text) =>
    text.split(SLOT).map((bit, n) => (n % 2 ? drawings[bit] : bit));
  return format(key, drawings)
    .split(BOLD)
    .map((run, n) => (n % 2 ? html`<b>${filled(run)}</b>` : filled(run)));
}

/**
 * What the server said, such as a refusal: in the reader's language if this page has the message.
 * @param {{message: string, key?: string, params?: object}} saying
 */
export const said = ({ message, key = "", params }) =>
  current.bundle.hasMessage(key) ? format(key, params).replace(MARKS, "") : message;
