// Modal dialogs: a sheet on a phone, a card on a desk. They stay live, since each redraw reaches them.

import { html, render } from "../lit.js";
import { icon } from "./art.js";
import { topDialog } from "./page.js";
import { sentence } from "./text.js";
import { t } from "./words.js";

/** Asked at each redraw, since the language may have changed. @typedef {() => string} Wording */

/** Oldest first. @type {Map<HTMLDialogElement, {draw: () => void, applies: () => boolean}>} */
const drawings = new Map();

/** The newest, until the player presses something in it. @type {HTMLDialogElement | null} */
let untouched = null;
/** @type {() => unknown} */
let aside = () => null;

/** Every dialog's heading then carries this drawing, for what must not be covered. @param {() => unknown} draw */
export function keepInSight(draw) {
  aside = draw;
}

export function redrawDialogs() {
  let moot = false;
  for (const [dialog, { draw, applies }] of drawings) {
    if (!dialog.open) continue;
    moot ||= !applies();
    if (moot) dialog.close();
    else draw();
  }
}

/** Closes those that belong to the table, for when it is cleared away, or else `all`. */
export function closeDialogs(all = false) {
  // It may be saying why.
  for (const toast of document.querySelectorAll("dialog .toast")) document.body.append(toast);
  for (const dialog of document.querySelectorAll("dialog"))
    if (all || !dialog.classList.contains("lasting")) dialog.close();
}

/**
 * @param {Wording} title
 * @param {(close: () => void) => unknown} body drawn afresh at each redraw
 * @param {{wide?: boolean, lasting?: boolean, applies?: () => boolean, onClose?: () => void}} [options]
 *   a `lasting` one outlives the table. One that no longer `applies` closes, with those opened from it
 * @returns {() => void} closes it
 */
export function openDialog(
  title,
  body,
  { wide = false, lasting = false, applies = () => true, onClose } = {},
) {
  // One that has to be fetched first can be asked for twice.
  const twin = untouched === topDialog() ? untouched : null;
  if (twin?.getAttribute("aria-label") === title()) return () => twin.close();
  const dialog = document.createElement("dialog");
  untouched = dialog;
  dialog.classList.toggle("wide", wide);
  dialog.classList.toggle("lasting", lasting);
  const close = () => dialog.close();
  const draw = () => {
    const heading = title();
    if (dialog.getAttribute("aria-label") !== heading) dialog.setAttribute("aria-label", heading);
    render(
      html`<div class="dialog-head">
          <h2>${sentence(heading)}</h2>${aside()}
          <button class="button square" aria-label=${t("close")} @click=${close}>${icon("close")}</button>
        </div>
        <div class="dialog-body" tabindex="0">${body(close)}</div>
        <div class="spoken" aria-live="polite" data-live></div>`,
      dialog,
    );
  };
  // Only the backdrop's own presses reach the dialog element, which has no padding.
  let onBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    onBackdrop = event.target === dialog;
  });
  const onClick = (/** @type {Event} */ event) => {
    untouched = null;
    if (onBackdrop && event.target === dialog) close();
  };
  dialog.addEventListener("click", onClick, true);
  dialog.addEventListener("close", () => {
    drawings.delete(dialog);
    dialog.remove();
    onClose?.();
  });
  drawings.set(dialog, { draw, applies });
  draw();
  document.body.append(dialog);
  dialog.showModal();
  return close;
}

/**
 * Asks before something that cannot be undone.
 * @param {Wording} title @param {Wording} consequence @param {Wording} yes
 * @param {() => boolean} [applies] once it does not, the answer is no
 * @returns {Promise<boolean>}
 */
export function areYouSure(title, consequence, yes, applies) {
  return new Promise((resolve) => {
    const agree = (/** @type {() => void} */ close) => {
      resolve(true);
      close();
    };
    openDialog(
      title,
      (close) => html`<p>${consequence()}</p>
        <div class="row even">
          <button class="button" @click=${close}>${t("cancel")}</button>
          <button class="button solid" @click=${() => agree(close)}>${yes()}</button>
        </div>`,
      { applies, onClose: () => resolve(false) },
    );
  });
}
