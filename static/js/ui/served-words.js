// What the server wrote into the page follows the language on screen. `templates/parts.html` marks it.

import { current, lastChosen, onLanguage, switchLanguage } from "./catalogue.js";
import { keepLanguage } from "./page.js";
import { said, t } from "./words.js";

/** @param {string} selector @returns {NodeListOf<HTMLElement>} */
const all = (selector) => document.querySelectorAll(selector);

/** @param {string | undefined} key @param {string} [game] */
const reword = (key, game = "") =>
  said({ key, message: "", params: { game, title: t("game-title", { game }) } });

onLanguage(() => {
  for (const each of all("[data-text]")) each.textContent = reword(each.dataset.text, each.dataset.game);
  for (const each of all("[data-label]")) each.setAttribute("aria-label", reword(each.dataset.label));
  for (const spoken of all("#live, [data-live]")) spoken.replaceChildren();
  document.querySelector(".toast")?.remove();
});

// The Back button brings a page back as it was, though the reader may have chosen afresh on the next.
addEventListener("pageshow", ({ persisted }) => {
  const chosen = persisted && !new URLSearchParams(location.search).has("lang") && lastChosen();
  if (chosen && chosen !== current.code) switchLanguage(chosen).catch(() => {});
});

/** As a link to another page is used, whoever drew it. @param {Event} event */
function handOnLanguage({ target }) {
  const link = target instanceof Element && target.closest("a[href]:not([download], [href^='#'])");
  if (link instanceof HTMLAnchorElement && link.origin === location.origin)
    link.href = keepLanguage(link.href);
}

for (const type of ["click", "auxclick"]) addEventListener(type, handOnLanguage, true);
