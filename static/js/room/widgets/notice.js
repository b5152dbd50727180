// The operator's notice, as a room shows it and as their own page does.

import { html, nothing } from "../../lit.js";
import { sentence, verbatim } from "../../ui/text.js";
import { t } from "../../ui/words.js";

/** @param {number} seconds until the restart */
export function restartWarning(seconds) {
  const minutes = Math.round(seconds / 60);
  return minutes > 0 ? t("notice-restart-in", { minutes }) : t("notice-restart-now");
}

/** @param {{text: string, restart_in: number | null}} notice */
export const noticeBody = ({ text, restart_in }) =>
  html`<div class="notice-body">
    ${
      restart_in === null
        ? html`<p>${sentence(t("notice-from"))}</p>`
        : html`<p><b>${sentence(restartWarning(restart_in))}</b> ${sentence(t("notice-nothing-lost"))}</p>`
    }
    ${text ? html`<p><b>${verbatim(text)}</b></p>` : nothing}
  </div>`;
