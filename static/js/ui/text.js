// Words on the page.

import { html, keyed } from "../lit.js";

// A browser's page translation replaces text nodes, and lit-html then updates nodes that are gone.
// So a changing value is kept from translation, and a changed sentence is a new element.

/** A sentence that changes. @param {string} text */
export const sentence = (text) => keyed(text, html`<span>${text}</span>`);

/** A name or a number, never translated and never disturbing the text round it. @param {unknown} value */
export const verbatim = (value) => html`<bdi translate="no">${value}</bdi>`;

export { isolate, listOf } from "./words.js";

/** A name for a drawing, where no stylesheet can cut it. @param {string} name @param {number} [most] letters */
export function shorten(name, most = 11) {
  const letters = [...name];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : name;
}

/** "1 race", "4 races". @param {number} n @param {string} one @param {string} [many] */
export const count = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

/** "1st", "12th". @param {number} n */
export const ordinal = (n) =>
  `${n}${(Math.floor(n / 10) % 10 !== 1 && ["", "st", "nd", "rd"][n % 10]) || "th"}`;

/**
 * One of several wordings, the same on every screen. A seed that counts up uses them all before any comes again.
 * @template T @param {number} seed @param {T[]} wordings
 */
export const vary = (seed, wordings) => wordings[seed % wordings.length];
