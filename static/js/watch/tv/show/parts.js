// What several of a race night's pictures have in them.

import { html } from "../../../lit.js";
import { decimalsOf, roundedDown } from "../../../night/price.js";
import { picture } from "../../../ui/art.js";
import { sentence, verbatim } from "../../../ui/text.js";
import { figure } from "../../../ui/words.js";

/** @param {string} text */
export const heading = (text) => html`<h2 class="show-heading">${sentence(text)}</h2>`;

/** @param {string | undefined} text someone's own */
export const name = (text) => html`<span class="seat-name">${verbatim(text)}</span>`;

/** @param {number} amount @param {(amount: number) => string} [format] */
export const coins = (amount, format = figure) =>
  html`<span class="show-coins display" translate="no">${picture("coin")}<bdi>${format(amount)}</bdi></span>`;

/** A figure under its label. @param {string} label @param {unknown} value */
export const fact = (label, value) =>
  html`<p class="show-fact"><span class="display">${sentence(label)}</span>${value}</p>`;

/** A picture that has one thing to say. @param {string} art @param {string} text @param {unknown} [more] */
export const notice = (art, text, more) =>
  html`<section class="show-notice">${picture(art)}<h2>${sentence(text)}</h2>${more}</section>`;

/** What a schmorter pays, never rounded up. @param {number | null} pays null while nobody backs it */
export function price(pays) {
  if (pays === null) return "–";
  return `×${figure(roundedDown(pays), { minimumFractionDigits: decimalsOf(pays) })}`;
}
