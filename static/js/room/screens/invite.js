// The room's code, link and QR code.

import { html, nothing } from "../../lit.js";
import { api } from "../../ui/api.js";
import { icon } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { code, roomUrl, spellCode } from "../../ui/page.js";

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

/** Plain http has no `navigator.clipboard`, but can still copy a selection. @param {HTMLElement} button */
async function copy(button) {
  const field = /** @type {HTMLInputElement} */ (button.closest(".share")?.querySelector("input"));
  let copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  if (!copied) {
    field.select();
    copied = document.execCommand("copy");
  }
  if (copied) button.focus();
  toast(copied ? "Link copied." : "The link is selected: copy it by hand.", copied ? "news" : "problem");
}

/** @param {Link} link @param {string} advice */
export const shareLink = ({ url, qr, shareable }, advice) =>
  html`<div class="share">
    <p class="muted">${advice}</p>
    ${shareable === false ? nothing : html`<div class="qr">${qr ? html`<img src=${qr} alt="QR code of the link">` : nothing}</div>`}
    <button class="button" @click=${(/** @type {{currentTarget: HTMLElement}} */ event) => copy(event.currentTarget)}>
      ${icon("link")} Copy link
    </button>
    <input class="share-url" readonly aria-label="Link" .value=${url}>
  </div>`;

/** @param {Context} ctx */
export function invite(ctx) {
  const link = currentInvitation(ctx);
  const local = link.shareable === false;
  return html`
    <p class="invite-code"><span class="muted">Room code</span> <b translate="no">${spellCode(code)}</b></p>
    ${local ? shareLink(link, "This link opens on this computer only.") : shareLink(link, "Friends scan the square, or type the code.")}
    ${
      local && ctx.isHost
        ? html`<p class="caution">${icon("warning")}<span>Phones cannot use this address. For friends on your Wi-Fi,
            start the server with <code translate="no">--lan</code>; behind a proxy, give it <code translate="no">--public-url</code>.</span></p>`
        : nothing
    }
    ${ctx.view.locked ? html`<p class="caution">${icon("lock")}<span>The room is locked: newcomers can only watch.</span></p>` : nothing}`;
}

/** @param {Context} ctx */
export const openInvite = (ctx) => openDialog("Invite friends", () => invite(ctx));
