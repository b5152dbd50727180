// Telling the viewer something: a toast for the eye, the live region for the ear.

import { byId, topDialog } from "./page.js";

const TOAST_MS = 5000;
const LINES_KEPT = 12;

/** Has a screen reader say a sentence. @param {string} text */
export function announce(text) {
  // A modal dialog hides the rest of the page from screen readers, so notices go inside it.
  const region = topDialog()?.querySelector("[data-live]") ?? byId("live");
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}

/** Takes lines out of the live regions, where a screen reader could go back to them. @param {(text: string) => boolean} isStale */
export function unsay(isStale) {
  for (const line of document.querySelectorAll("#live > p, [data-live] > p"))
    if (isStale(line.textContent ?? "")) line.remove();
}

/**
 * Shows a sentence for a few seconds.
 * @param {string} text
 * @param {"problem" | "news" | "call" | "echo"} [kind] an echo is what the live region has already said
 */
export function toast(text, kind = "problem") {
  document.querySelector(".toast")?.remove();
  const element = Object.assign(document.createElement("p"), {
    className: `toast ${kind}`,
    textContent: text,
  });
  if (kind === "echo") element.setAttribute("aria-hidden", "true");
  else element.setAttribute("role", "alert");
  (topDialog() ?? document.body).append(element);
  setTimeout(() => element.remove(), TOAST_MS);
}
