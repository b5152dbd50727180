// A result to send to friends. It says how the solving went, and nothing of the moves.

import { html } from "../lit.js";
import { icon } from "../ui/art.js";
import { copyFrom } from "../ui/clipboard.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { sentences, t } from "../ui/words.js";
import { dayName, dayUrl, today } from "./days.js";
import { resultOf, streak } from "./record.js";

const MOST_MARKS = 8;

/** @param {string} day */
export function resultInWords(day) {
  const { misses, hints, solved } = resultOf(day);
  const days = day === today() && solved === "on-time" ? streak() : 0;
  return sentences(
    t("pz-result-tries", { tries: misses + 1 }),
    hints > 0 && t("pz-result-hints", { hints }),
    days > 0 && t("pz-result-streak", { days }),
  );
}

/** @param {string} day @param {number} moves */
function message(day, moves) {
  const { misses, hints } = resultOf(day);
  const marks = `${"🟥".repeat(Math.min(misses, MOST_MARKS))}${"💡".repeat(hints)}${"🟩".repeat(moves)}🏁`;
  const title = t("pz-share-title", { day: dayName(day, { day: "numeric", month: "long" }), moves });
  return [title, marks, resultInWords(day), location.origin + dayUrl(day)].join("\n");
}

/** @param {{currentTarget: HTMLElement}} event */
async function copy({ currentTarget: button }) {
  const field = /** @type {HTMLTextAreaElement} */ (button.closest("dialog")?.querySelector("textarea"));
  const copied = await copyFrom(field, button);
  toast(copied ? t("pz-copied") : t("pz-copy-by-hand"), copied ? "news" : "problem");
}

/** @param {string} day @param {number} moves */
export function openShare(day, moves) {
  // Closing the phone's own sheet rejects, and is no fault.
  const send = () => navigator.share?.({ text: message(day, moves) }).catch(() => {});
  openDialog(
    () => t("pz-share-heading"),
    () => html`<textarea class="field puzzle-message" readonly rows="7" aria-label=${t("pz-share-heading")}
        .value=${message(day, moves)}></textarea>
      <div class="row even">
        <button class="button solid" @click=${copy}>${icon("link")}${t("pz-copy")}</button>
        ${"share" in navigator ? html`<button class="button solid" @click=${send}>${icon("upload")}${t("pz-send")}</button>` : ""}
      </div>`,
  );
}
