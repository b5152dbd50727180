// Choosing a language: the device's own list, laid unseen over a button.

import { html, nothing } from "../lit.js";
import { icon } from "./art.js";
import { current, languages, switchLanguage } from "./catalogue.js";
import { toast } from "./notices.js";
import "./served-words.js";
import { t } from "./words.js";

/** @param {{target: HTMLSelectElement}} event */
async function pick({ target }) {
  try {
    await switchLanguage(target.value);
  } catch {
    target.value = current.code;
    toast(t("language-missing"));
  }
}

/** @param {{compact?: boolean, look?: string}} [options] `compact` is the globe alone; `look` its classes */
export const languagePicker = ({ compact = false, look = compact ? "button square" : "button" } = {}) =>
  html`<label class="language-picker ${look}" data-meaning="language">
    ${icon("globe")}${compact ? nothing : html`<span translate="no" aria-hidden="true">${current.name}</span>`}
    <select aria-label=${t("language-picker")} data-meaning="language" @change=${pick}>
      ${languages.map(
        ({ code, name }) =>
          html`<option value=${code} lang=${code} translate="no" .selected=${code === current.code}>${name}</option>`,
      )}
    </select>
  </label>`;
