// Choosing a language: the device's own list, laid unseen over a button.

import { html, nothing } from "../lit.js";
import { icon } from "./art.js";
import { current, languages, switchLanguage } from "./catalogue.js";
import { toast } from "./notices.js";
import "./served-words.js";
import { t } from "./words.js";

/** @param {HTMLSelectElement} target @param {boolean} alone */
async function pick(target, alone) {
  try {
    await switchLanguage(target.value, alone);
  } catch {
    target.value = current.code;
    toast(t("language-missing"));
  }
}

/**
 * @param {object} [options]
 * @param {boolean} [options.compact] only the globe
 * @param {boolean} [options.alone] this browser's other pages keep their language
 * @param {string} [options.look] its classes
 */
export const languagePicker = ({
  compact = false,
  alone = false,
  look = compact ? "button square" : "button",
} = {}) =>
  html`<label class="language-picker ${look}" data-meaning="language">
    ${icon("globe")}${compact ? nothing : html`<span translate="no" aria-hidden="true">${current.name}</span>`}
    <select aria-label=${t("language-picker")} data-meaning="language" @change=${(/** @type {{target: HTMLSelectElement}} */ event) => pick(event.target, alone)}>
      ${languages.map(
        ({ code, name }) =>
          html`<option value=${code} lang=${code} translate="no" .selected=${code === current.code}>${name}</option>`,
      )}
    </select>
  </label>`;
