// Form controls, each with a label and a one-line explanation. None holds state: the caller redraws it.

import { html, live, nothing } from "../lit.js";
import { icon } from "./art.js";
import { sentence } from "./text.js";
import { t } from "./words.js";

/** @typedef {{label: string, hint?: string, disabled?: boolean}} Labelled */
/**
 * @template {number | null} Value
 * @typedef {{min?: number, max?: number, step?: number, values?: Value[], format?: (value: Value) => string}} Steps
 */
/** @template Value @typedef {{choices: {value: Value, label: string}[]}} Choices */
/** @template Value @typedef {{value: Value, onChange: (value: Value) => void}} Valued */

const MOST_CHIPS = 5;

/** @param {Labelled} control */
const caption = ({ label, hint }) =>
  html`<span class="control-text"><b>${label}</b> ${hint ? html`<small>${sentence(hint)}</small>` : nothing}</span>`;

/** @param {Labelled & Valued<boolean>} control */
export const toggle = (control) =>
  html`<label class="control">
    ${caption(control)}
    <input type="checkbox" role="switch" class="switch" aria-label=${control.label}
      aria-description=${control.hint ?? nothing} .checked=${live(Boolean(control.value))}
      ?disabled=${control.disabled} @change=${() => control.onChange(!control.value)}>
  </label>`;

/** The values either side; undefined at an end. @template {number | null} Value @param {Steps<Value> & Valued<Value>} control */
function neighbours({ value, values, min = 0, max = Infinity, step = 1 }) {
  const now = Number(value);
  if (!values) {
    return /** @type {(Value | undefined)[]} */ ([
      now > min ? Math.max(min, now - step) : undefined,
      now < max ? Math.min(max, now + step) : undefined,
    ]);
  }
  const at = values.indexOf(value);
  if (at >= 0) return [values[at - 1], values[at + 1]];
  // A value set through the API may lie between the steps.
  return [values.findLast((other) => Number(other) < now), values.find((other) => Number(other) > now)];
}

/**
 * Steps from `min` to `max`, or through `values` (which may hold null).
 * Its buttons are "Label: less" and "Label: more".
 * @template {number | null} Value
 * @param {Labelled & Valued<Value> & Steps<Value>} control
 */
export function stepper(control) {
  const { label, value, format = String, disabled } = control;
  const [less, more] = neighbours(control);
  // At an end the button stays focusable, so that the keyboard keeps its place.
  const button = (
    /** @type {"less" | "more"} */ way,
    /** @type {string} */ sign,
    /** @type {Value | undefined} */ next,
  ) =>
    html`<button type="button" class="button square" data-taps="quick" aria-label=${t(`step-${way}`, { label })} ?disabled=${disabled}
      aria-disabled=${next === undefined} @click=${() => next !== undefined && control.onChange(next)}>${icon(sign)}</button>`;
  return html`<div class="control" role="group" aria-label=${label}>
    ${caption(control)}
    <span class="stepper">
      ${button("less", "minus", less)}<output translate="no">${format(value)}</output>${button("more", "plus", more)}
    </span>
  </div>`;
}

/** One of a few, as chips; one of many, as a list. @template Value @param {Labelled & Valued<Value> & Choices<Value>} control */
export function choice(control) {
  const { label, value, choices, disabled, onChange } = control;
  if (choices.length > MOST_CHIPS) {
    const pick = (/** @type {{target: HTMLSelectElement}} */ event) =>
      onChange(choices[event.target.selectedIndex].value);
    return html`<label class="control">
      ${caption(control)}
      <select class="field" aria-label=${label} ?disabled=${disabled} @change=${pick}>
        ${choices.map((each) => html`<option .selected=${live(each.value === value)}>${each.label}</option>`)}
      </select>
    </label>`;
  }
  return html`<div class="control stacked" role="group" aria-label=${label}>
    ${caption(control)}
    <span class="row">
      ${choices.map(
        (
          each,
        ) => html`<button type="button" class="button" aria-pressed=${each.value === value} ?disabled=${disabled}
          @click=${() => onChange(each.value)}>${sentence(each.label)}</button>`,
      )}
    </span>
  </div>`;
}

/**
 * The big yellow button. While it is not `ready` it is dimmed and deaf, yet keeps the keyboard's focus.
 * One that takes a `turn` means the same to a finger whether it says Ready, Roll or Grab.
 * @param {{label: string, onClick: () => void, ready?: boolean, icon?: string, turn?: boolean}} button
 */
export const mainButton = ({ label, onClick, ready = true, icon: sign = "go", turn = false }) =>
  html`<button type="button" class="main-button" aria-disabled=${!ready}
    data-meaning=${turn ? "turn" : nothing} @click=${() => ready && onClick()}>
    ${sentence(label)}${icon(sign)}
  </button>`;
