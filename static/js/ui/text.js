// Words on the page.

import { html, keyed } from "../lit.js";

// A browser's page translation replaces text nodes, and lit-html then updates nodes that are gone.
// So a changing value is kept from translation, and a changed sentence is a new element.

/** A sentence that changes. @param {string} text */
export const sentence = (text) => keyed(text, html`<span>${text}</span>`);

/** A name or a number, never translated and never disturbing the text round it. @param {unknown} value */
export const verbatim = (value) => html`<bdi translate="no">${value}</bdi>`;

/** A name for a drawing, where no stylesheet can cut it. @param {string} name @param {number} [most] letters */
export function shorten(name, most = 11) {
  const letters = [...name];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : name;
}
