// Modal dialogs: a sheet on a phone, a card on a desk. They stay live, since each redraw reaches them.

import { html, render } from "../lit.js";
import { icon } from "./art.js";

/** @type {Map<HTMLDialogElement, () => void>} */
const drawings = new Map();

export function redrawDialogs() {
  for (const [dialog, draw] of drawings) if (dialog.open) draw();
}

/** Closes those that belong to the table, for when it is cleared away. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog"))
    if (!dialog.classList.contains("lasting")) dialog.close();
}

/**
 * @param {string} title
 * @param {(close: () => void) => unknown} body drawn afresh at each redraw
 * @param {{wide?: boolean, lasting?: boolean, onClose?: () => void}} [options] a `lasting` one outlives the table
 * @returns {() => void} closes it
 */
export function openDialog(title, body, { wide = false, lasting = false, onClose } = {}) {
  const dialog = document.createElement("dialog");
  dialog.classList.toggle("wide", wide);
  dialog.classList.toggle("lasting", lasting);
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
    drawings.delete(dialog);
    dialog.remove();
    onClose?.();
  });
  drawings.set(dialog, draw);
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
