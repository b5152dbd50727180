// Going home is not leaving the club, and someone who taps Leave at the end of the evening means the first.

import { html, nothing } from "../../lit.js";
import { openDialog } from "../../ui/dialog.js";
import { sentence } from "../../ui/text.js";
import { sentences, t } from "../../ui/words.js";
import { sitOut } from "./bench.js";
import { clubOf, isOut } from "./roles.js";

/** @import { Context } from "../../room/board.js" */

/** @param {Context} ctx @param {string} id @param {(() => unknown) | null} signOut if the seat is on other devices too */
export function openLeave(ctx, id, signOut) {
  const body = (/** @type {() => void} */ close) => {
    const button = (/** @type {string} */ label, /** @type {() => unknown} */ act, look = "") => {
      const choose = () => {
        close();
        act();
      };
      return html`<button class="button ${look}" @click=${choose}>${label}</button>`;
    };
    const owner = id === clubOf(ctx).owner && t("club-leave-owner");
    const racing = !isOut(ctx, id) && ctx.view.phase !== "finished";
    return html`<p>${t("club-leave-no-need")}</p>
      ${racing ? button(t("club-sit-out"), () => sitOut(ctx, id, true), "solid") : nothing}
      ${signOut ? button(t("leave-here"), signOut) : nothing}
      <p class="muted">${sentence(sentences(t("club-leave-means"), owner))}</p>
      <div class="row even">
        <button class="button" @click=${close}>${t("cancel")}</button>
        ${button(t("club-leave"), () => ctx.send("leave", {}, id), "club-grave")}
      </div>`;
  };
  openDialog(() => t("club-leave-title", { who: ctx.name(id) }), body);
}
