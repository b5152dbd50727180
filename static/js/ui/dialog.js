// Modal dialogs: a sheet on a phone, a card on a desk. They stay live, since each redraw reaches them.

import { html, render } from "../lit.js";
import { icon } from "./art.js";

/** @type {Set<() => void>} */
const drawings = new Set();

export function redrawDialogs() {
  for (const draw of drawings) draw();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * @param {string} title
 * @param {(close: () => void) => unknown} body drawn afresh at each redraw
 * @param {{wide?: boolean, onClose?: () => void}} [options]
 * @returns {() => void} closes it
 */
export function openDialog(title, body, { wide = false, onClose } = {}) {
  const dialog = Object.assign(document.createElement("dialog"), { className: wide ? "wide" : "" });
  dialog.setAttribute("aria-label", title);
  const close = () => dialog.close();
  const draw = () =>
    render(
      html`<div class="dialog-head">
          <h2>${title}</h2>
          <button class="button square" aria-label="Close" @click=${close}>${icon("close")}</button>
        </div>
        <div class="dialog-body" tabindex="0">${body(close)}</div>
        <div class="spoken" aria-live="polite" data-live></div>`,
      dialog,
    );
  // Only the backdrop's own presses reach the dialog element, which has no padding.
  dialog.addEventListener("mousedown", (event) => event.target === dialog && close());
  dialog.addEventListener("close", () => {
    drawings.delete(draw);
    dialog.remove();
    onClose?.();
  });
  drawings.add(draw);
  draw();
  document.body.append(dialog);
  dialog.showModal();
  return close;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title @param {string} consequence @param {string} yes
 * @returns {Promise<boolean>}
 */
export function areYouSure(title, consequence, yes) {
  return new Promise((resolve) => {
    const agree = (/** @type {() => void} */ close) => {
      resolve(true);
      close();
    };
    openDialog(
      title,
      (close) => html`<p>${consequence}</p>
        <div class="row even">
          <button class="button" @click=${close}>Cancel</button>
          <button class="button solid" @click=${() => agree(close)}>${yes}</button>
        </div>`,
      { onClose: () => resolve(false) },
    );
  });
}
