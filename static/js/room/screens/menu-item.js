// The rows of a menu.

import { html } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";

/**
 * Makes rows that close their menu and then act. One with nothing to do is dimmed.
 * @param {() => void} close
 * @returns {(sign: string, label: string, act: (() => unknown) | null) => unknown}
 */
export const itemsFor = (close) => (sign, label, act) => {
  const choose = () => {
    if (!act) return;
    close();
    act();
  };
  return html`<button class="menu-item" aria-disabled=${!act} @click=${choose}>${icon(sign)}${sentence(label)}</button>`;
};

/** Opens in a new tab, so that the seat stays connected. @param {string} sign @param {string} label @param {string} href */
export const linkItem = (sign, label, href) =>
  html`<a class="menu-item" href=${href} target="_blank">${icon(sign)}${label}</a>`;
