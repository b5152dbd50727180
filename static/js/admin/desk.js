// What the page's panels share.

import { html } from "../lit.js";
import { Refusal } from "../ui/api.js";
import { icon } from "../ui/art.js";
import { current } from "../ui/catalogue.js";
import { toast } from "../ui/notices.js";
import { sentence } from "../ui/text.js";
import { figure } from "../ui/words.js";

/**
 * @typedef {object} Desk
 * @property {import("../contract.js").Overview} overview
 * @property {() => void} redraw
 * @property {() => Promise<void>} refresh asks the server afresh, and redraws
 */

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SPANS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];
const SIZES = ["kilobyte", "megabyte", "gigabyte", "terabyte"];

/** "5 minutes ago", by the server's clock. @param {Desk} desk @param {number} at */
export function ago({ overview }, at) {
  const seconds = Math.max(1, overview.now - at);
  const [unit, length] = SPANS.find(([, each]) => seconds >= each) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(current.locale).format(-Math.floor(seconds / length), unit);
}

/** "1.2 GB". @param {number} bytes */
export function size(bytes) {
  const power = Math.min(SIZES.length, Math.max(1, Math.floor(Math.log10(bytes) / 3)));
  return figure(bytes / 1000 ** power, {
    style: "unit",
    unit: SIZES[power - 1],
    maximumSignificantDigits: 3,
  });
}

/** @param {string} text */
export const line = (text) => html`<p>${sentence(text)}</p>`;

/** @param {string} text */
export const alarm = (text) => html`<p class="problem alarm">${icon("warning")}${sentence(text)}</p>`;

/** @param {string} name its class @param {string} title @param {unknown} body */
export const panel = (name, title, body) =>
  html`<section class="panel stack ${name}" aria-labelledby="${name}-title">
    <h2 id="${name}-title" tabindex="-1">${sentence(title)}</h2>
    ${body}
  </section>`;

/** Does what the operator asked, says why if it is refused, and shows what became of it. @param {Desk} desk @param {() => Promise<unknown>} act */
export async function attempt(desk, act) {
  try {
    await act();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message);
  }
  await desk.refresh();
}
