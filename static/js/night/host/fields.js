// A field whose text belongs to whoever is typing in it, however often the room is redrawn.

import { html, nothing } from "../../lit.js";

/**
 * Saves when it is left, on Enter, and when its dialog closes round it.
 * @param {{value: string, most: number, label: string, placeholder?: string, onChange: (text: string) => unknown}} field
 */
export function textField({ value, most, label, placeholder, onChange }) {
  const save = (/** @type {{target: HTMLInputElement}} */ { target }) => onChange(target.value.trim());
  return html`<input class="field" dir="auto" autocomplete="off" enterkeyhint="done" maxlength=${most}
    aria-label=${label} placeholder=${placeholder ?? nothing} value=${value} @change=${save}>`;
}
