// The room's code, link and QR code.

import { html, nothing } from "../../lit.js";
import { api } from "../../ui/api.js";
import { icon } from "../../ui/art.js";
import { copyFrom } from "../../ui/clipboard.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { code, roomUrl, spellCode } from "../../ui/page.js";
import { rich, t } from "../../ui/words.js";

/** @import { Context } from "../board.js" */
/** @typedef {Partial<import("../../contract.js").Invite> & {url: string}} Link */

/** @type {Link} */
let invitation = { url: location.origin + roomUrl(code) };
let asked = false;

/** The address that others can open, once the server has said. @param {Context} ctx */
export function currentInvitation(ctx) {
  if (asked) return invitation;
  asked = true;
  api(`/rooms/${code}/invite`).then(
    (answer) => {
      invitation = answer;
      ctx.redraw();
    },
    () => {
      asked = false;
    },
  );
  return invitation;
}

/** @param {HTMLElement} button */
async function copy(button) {
  const field = /** @type {HTMLInputElement} */ (button.closest(".share")?.querySelector("input"));
  const copied = await copyFrom(field, button);
  toast(t(copied ? "share-copied" : "share-by-hand"), copied ? "news" : "problem");
}

/** @param {Link} link @param {string} advice */
export const shareLink = ({ url, qr, shareable }, advice) =>
  html`<div class="share">
    <p class="muted">${advice}</p>
    ${shareable === false ? nothing : html`<div class="qr">${qr ? html`<img src=${qr} alt=${t("share-qr")}>` : nothing}</div>`}
    <button class="button" @click=${(/** @type {{currentTarget: HTMLElement}} */ event) => copy(event.currentTarget)}>
      ${icon("link")} ${t("share-copy")}
    </button>
    <input class="share-url" readonly dir="ltr" aria-label=${t("share-link")} .value=${url}>
  </div>`;

/** @param {string} name */
const flag = (name) => html`<code translate="no" dir="ltr">${name}</code>`;

/** @param {Context} ctx */
export function invite(ctx) {
  const link = currentInvitation(ctx);
  const local = link.shareable === false;
  return html`
    <p class="invite-code"><span class="muted">${t("invite-code")}</span> <b translate="no">${spellCode(code)}</b></p>
    ${shareLink(link, t(local ? "invite-local" : "invite-how"))}
    ${
      local && ctx.isHost
        ? html`<p class="caution">${icon("warning")}<span>${rich("invite-local-how", { lan: flag("--lan"), url: flag("--public-url") })}</span></p>`
        : nothing
    }
    ${ctx.view.locked ? html`<p class="caution">${icon("lock")}<span>${t("invite-locked")}</span></p>` : nothing}`;
}

/** @param {Context} ctx */
export const openInvite = (ctx) =>
  openDialog(
    () => t("invite-friends"),
    () => invite(ctx),
  );
