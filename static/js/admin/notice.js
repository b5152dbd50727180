// Sending a notice to every room, and taking it down.

import { html, nothing } from "../lit.js";
import { noticeBody } from "../room/widgets/notice.js";
import { toast } from "../ui/notices.js";
import { byId } from "../ui/page.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";
import { attempt, line, panel } from "./desk.js";
import { postNotice, withdrawNotice } from "./session.js";

/** @import { Desk } from "./desk.js" */

const MINUTES = [1, 2, 5, 10, 30];

/** @param {Desk} desk @param {SubmitEvent} event */
async function post(desk, event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const text = form.words.value.trim();
  const restart_in = Number(form.minutes.value) * 60 || null;
  if (!text && !restart_in) return toast(t("op-notice-empty"));
  await attempt(desk, async () => {
    await postNotice({ text, restart_in });
    form.reset();
    toast(t("op-notice-sent"), "news");
  });
}

/** @param {Desk} desk */
async function withdraw(desk) {
  await attempt(desk, withdrawNotice);
  byId("notice-title")?.focus();
}

/** @param {Desk} desk */
export function notice(desk) {
  const standing = desk.overview.notice;
  return panel("notice", t("op-notice"), [
    html`<form class="stack" @submit=${(/** @type {SubmitEvent} */ event) => post(desk, event)}>
      <label class="label">${sentence(t("op-notice-restart"))}
        <select class="field" name="minutes">
          <option value="">${t("op-notice-no-restart")}</option>
          ${MINUTES.map((minutes) => html`<option value=${minutes}>${t("op-notice-minutes", { minutes })}</option>`)}
        </select>
      </label>
      <label class="label">${sentence(t("op-notice-text"))}
        <input class="field" name="words" maxlength="200" dir="auto" autocomplete="off" enterkeyhint="send">
      </label>
      <button class="button solid">${sentence(t("op-notice-send"))}</button>
    </form>`,
    standing
      ? html`${line(t("op-notice-showing"))}
          <div class="notice-preview">${noticeBody(standing)}</div>
          <button class="button" @click=${() => withdraw(desk)}>${sentence(t("op-notice-withdraw"))}</button>`
      : nothing,
    html`<div class="muted">${line(t("op-notice-hint"))}</div>`,
  ]);
}
