// Makes whole updates of the server's small ones. docs/interface.md gives the format.

/** @import { ChangeMessage, UpdateMessage, View } from "../contract.js" */

/** May alter `value`. @param {unknown} value @param {unknown} change @returns {unknown} */
export function changed(value, change) {
  if (change === null || typeof change !== "object") return change;
  if (Array.isArray(change)) {
    const [first, ...rows] = /** @type {unknown[][]} */ (change);
    if (!rows.length) return first;
    return rows.map((row) => Object.fromEntries(row.map((cell, column) => [first?.[column], cell])));
  }
  const parts = /** @type {Record<string, unknown>} */ (value);
  for (const [key, inner] of Object.entries(change)) parts[key] = changed(parts[key], inner);
  return parts;
}

/** The view that one socket was last told of. It is a copy, so nothing that a page does can spoil it. */
export class LastView {
  #seq = Number.NaN;
  /** @type {unknown} */
  #view = null;

  /** @param {{seq: number, view: View}} whole */
  keep({ seq, view }) {
    this.#seq = seq;
    this.#view = structuredClone(view);
  }

  /** Null if the change is not to this view. @param {ChangeMessage} message @returns {UpdateMessage | null} */
  update({ seq, events, changes, timers }) {
    if (seq !== this.#seq + 1) return null;
    const view = /** @type {View} */ (changed(this.#view, changes));
    this.keep({ seq, view });
    return { type: "update", seq, events, view, timers };
  }
}
