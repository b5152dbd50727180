// A member's private link: it opens their seat on any device, until it is replaced or revoked.

import { html, nothing } from "../../lit.js";
import { shareLink } from "../../room/screens/invite.js";
import { tokenOf } from "../../room/seats.js";
import { api } from "../../ui/api.js";
import { toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { code } from "../../ui/page.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { clubOf } from "./roles.js";

/** @import { Context } from "../../room/board.js" */

/** One's own, or for the host anyone's. @param {Context} ctx @param {string} id @param {() => void} [done] */
export function openRevoke(ctx, id, done) {
  let devices = false;
  const onChange = (/** @type {boolean} */ on) => {
    devices = on;
    ctx.redraw();
  };
  const revoke = async (/** @type {() => void} */ close) => {
    const own = ctx.mine.includes(id);
    const sent = ctx.send("revoke_link", own ? { devices } : { devices, seat: id }, own ? id : ctx.view.host);
    if (!(await sent)) return;
    close();
    done?.();
    toast(t("club-link-revoked"), "news");
  };
  openDialog(
    () => t("club-link-revoke-sure", { who: ctx.name(id) }),
    (close) => html`<p>${t("club-link-revoke-means")}</p>
      ${toggle({ label: t("club-link-sign-out"), hint: t("club-link-sign-out-hint"), value: devices, onChange })}
      <div class="row even">
        <button class="button" @click=${close}>${t("cancel")}</button>
        <button class="button solid" @click=${() => revoke(close)}>${t("club-link-revoke")}</button>
      </div>`,
    { lasting: true },
  );
}

/** The server keeps only a digest, so a link is shown just once. @param {Context} ctx @param {string} id */
export function openLink(ctx, id) {
  /** @type {import("../../contract.js").PassMade | null} */
  let made = null;
  let [making, wasLinked] = [false, false];
  const make = async () => {
    if (making) return;
    making = true;
    try {
      made = await api(`/rooms/${code}/seat/link`, {}, tokenOf(id));
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
    making = false;
    ctx.redraw();
  };
  const body = (/** @type {() => void} */ close) => {
    const linked = clubOf(ctx).linked.includes(id);
    // The host or another device may revoke the link that is on screen.
    if (wasLinked && !linked) made = null;
    wasLinked = linked;
    const offer = html`<p>${t("club-link-about")}</p>
      ${linked ? html`<p class="muted">${t("club-link-standing")}</p>` : nothing}
      <button class="button solid" @click=${make}>${sentence(t(linked ? "club-link-replace" : "club-link-make"))}</button>`;
    return html`${made ? shareLink(made, t("club-link-keep", { who: ctx.name(id) })) : offer}
      ${linked ? html`<button class="button" @click=${() => openRevoke(ctx, id, close)}>${t("club-link-revoke")}</button>` : nothing}`;
  };
  openDialog(() => t("club-link"), body, { lasting: true });
}
