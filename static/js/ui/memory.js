// What this browser remembers. Where storage is blocked, it lasts as long as the page.

const PREFIX = "speedway:";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key)) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value null forgets it */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Calls back when another tab changes a value. @param {string} key @param {() => void} changed */
export function watchMemory(key, changed) {
  addEventListener("storage", (event) => event.key === PREFIX + key && changed());
}
