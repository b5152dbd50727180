// Naming a room, which makes it a club, and renaming one.

import { html, nothing } from "../lit.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { t } from "../ui/words.js";

/** @import { Context } from "../room/board.js" */

/** @type {string[]} */
export const styles = [];
export const words = ["club"];

/** @param {Context} ctx */
export function openNaming(ctx) {
  const before = ctx.view.club?.name;
  const title = () => t(before ? "club-rename" : "club-make");
  const body = (/** @type {() => void} */ close) => {
    const submit = async (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
      event.preventDefault();
      const name = event.target.club.value.trim();
      if (name !== before && !(await ctx.send("name_club", { name }, ctx.view.host))) return;
      close();
      if (!before) toast(t("club-made", { name: ctx.view.club?.name ?? name }), "news");
    };
    return html`<form class="stack" @submit=${submit}>
      <label class="label">${t("club-name")}
        <input class="field" name="club" dir="auto" autocomplete="off" enterkeyhint="done" autofocus
          placeholder=${t("club-name-example")} value=${before ?? ""}>
      </label>
      ${before ? nothing : html`<p class="muted">${t("club-make-means")}</p>`}
      <button class="button solid">${title()}</button>
    </form>`;
  };
  openDialog(title, body, { lasting: true });
}
