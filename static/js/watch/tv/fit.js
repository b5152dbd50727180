// Every TV shows the same picture: it is laid out at 720p and scaled to the screen, and nobody has to scroll it.

import { wheelsGlued } from "../../ui/motion.js";

const [LONG_SIDE, SHORT_SIDE] = [1280, 720];
const PAGE_MS = 7000;

export function fitScreen() {
  const fit = () => {
    const [short, long] = [innerWidth, innerHeight].sort((a, b) => a - b);
    document.documentElement.style.setProperty(
      "--tv-scale",
      `${Math.min(long / LONG_SIDE, short / SHORT_SIDE)}`,
    );
  };
  addEventListener("resize", fit);
  fit();
}

/** Turns the pages of whatever is too long for its box. @param {HTMLElement} stage @param {() => boolean} wanted */
export function turnPages(stage, wanted) {
  const turn = (/** @type {Element} */ box) => {
    const atEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 1;
    const top = atEnd ? 0 : box.scrollTop + box.clientHeight * 0.8;
    box.scrollTo({ top, behavior: wheelsGlued() ? "instant" : "smooth" });
  };
  // What scrolls can take the focus, for the keyboard's sake; and a TV has nothing else that can.
  setInterval(() => wanted() && stage.querySelectorAll("[tabindex='0']").forEach(turn), PAGE_MS);
}

/** A click, or OK on a remote control. The same gesture lets the page make sound. */
export function fillScreenOnPress() {
  const fill = (/** @type {Event} */ { target }) => {
    if (target instanceof Element && target.closest("button, label")) return;
    document.documentElement.requestFullscreen?.().catch(() => {});
  };
  addEventListener("click", fill, { capture: true });
  addEventListener("keydown", (event) => event.key === "Enter" && fill(event));
}
