// As much of a page as the modules under test touch. Import it before them.

import { readdirSync, readFileSync } from "node:fs";
import { setImmediate } from "node:timers";

const nextTurn = setImmediate;
/** The stage gives way for a turn after each frame. */
const TURNS = 12;
const window = new EventTarget();

/** What the live region has said, and what `reportError` was given. */
export const announced = [];
export const reported = [];

function animate(_, ms) {
  const animation = {};
  animation.finished = new Promise((resolve, reject) => {
    setTimeout(resolve, ms);
    animation.cancel = reject;
  });
  return animation;
}

const listeners = [];

function listenable(target) {
  return (type, listener) => {
    listeners.push(() => target.removeEventListener(type, listener));
    target.addEventListener(type, listener);
  };
}

const page = new EventTarget();

const english = new URL("../../static/languages/en/", import.meta.url);
const sources = Object.fromEntries(
  readdirSync(english).map((file) => [
    file.replace(".ftl", ""),
    readFileSync(new URL(file, english), "utf8"),
  ]),
);
const elements = {
  live: { append: (line) => announced.push(line.textContent) },
  words: {
    textContent: JSON.stringify({ languages: [{ code: "en", name: "English", dir: "ltr" }], sources }),
  },
};

Object.assign(globalThis, {
  addEventListener: listenable(window),
  HTMLElement: class {},
  customElements: { define() {} },
  location: { protocol: "https:", host: "speedway.test" },
  matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
  reportError: (error) => reported.push(error),
  document: {
    hidden: false,
    documentElement: { lang: "en", dataset: { root: "/games", code: "BCDFGH" }, classList: { toggle() {} } },
    head: { append: (link) => link.onload() },
    addEventListener: listenable(page),
    createElement: () => ({ animate }),
    createTreeWalker: () => ({}),
    getElementById: (id) => elements[id],
    querySelectorAll: () => [],
  },
});

async function comeToRest() {
  for (let turn = 0; turn < TURNS; turn++) await new Promise(nextTurn);
}

/** Starts a test with a page in view, on which time passes only in `pass`. */
export function freshPage(test) {
  for (const remove of listeners.splice(0)) remove();
  announced.length = reported.length = 0;
  document.hidden = false;
  test.mock.timers.enable();
  return async function pass(ms = 0) {
    await comeToRest();
    for (let gone = 0; gone < ms; gone += 25) {
      test.mock.timers.tick(Math.min(25, ms - gone));
      await comeToRest();
    }
  };
}

export function setHidden(hidden) {
  document.hidden = hidden;
  page.dispatchEvent(new Event("visibilitychange"));
}

export const comeOnline = () => window.dispatchEvent(new Event("online"));

export const tap = () => window.dispatchEvent(new Event("click"));
