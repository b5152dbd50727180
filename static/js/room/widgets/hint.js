// A sentence that teaches a first-time player, until they have got it.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { recall, remember } from "../../ui/memory.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";

/** @import { Context } from "../board.js" */

const lessons = () => recall("learned", /** @type {string[]} */ ([]));

/** Retires a hint for good, as when the player has done what it says. @param {string} lesson */
export const learned = (lesson) => remember("learned", [...new Set([...lessons(), lesson])]);

/** The board decides where it sits. @param {Context} ctx @param {string} lesson such as `loop-race:move` @param {string} text */
export function hint(ctx, lesson, text) {
  if (!ctx.me || lessons().includes(lesson)) return nothing;
  const dismiss = () => {
    learned(lesson);
    ctx.redraw();
  };
  return html`<p class="hint" role="note">
    ${sentence(text)}<button class="button square bare" aria-label=${t("got-it")} @click=${dismiss}>${icon("check")}</button>
  </p>`;
}
