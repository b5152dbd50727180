// Changing a name: one's own, or for the host anyone's.

import { html } from "../../lit.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { code } from "../../ui/page.js";
import { t } from "../../ui/words.js";
import { keepDriver, keepKeys } from "../keys.js";
import { isNumbered } from "../numbered.js";
import { tokenOf } from "../seats.js";

/** @import { Context } from "../board.js" */

/** @type {string[]} */
export const styles = [];
export const words = ["seat"];

/** @param {Context} ctx @param {string} id @param {string} name @returns {Promise<boolean>} */
async function rename(ctx, id, name) {
  const token = tokenOf(id);
  if (name === ctx.seat(id)?.name) return true;
  if (!(await ctx.send("rename", { name, seat: id }, token ? id : ctx.view.host))) return false;
  if (id === ctx.mine[0]) keepDriver({ name });
  if (token) keepKeys(code, { typed: { token, name } });
  else if (isNumbered(name, ctx.seat(id)?.name ?? ""))
    toast(t("rename-taken", { typed: name, name: ctx.name(id) }), "news");
  ctx.redraw();
  return true;
}

/** @param {Context} ctx @param {string} id */
export function openRename(ctx, id) {
  const before = ctx.seat(id)?.name;
  const body = (/** @type {() => void} */ close) => {
    const submit = async (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
      event.preventDefault();
      if (await rename(ctx, id, event.target.driver.value.trim())) close();
    };
    return html`<form class="stack" @submit=${submit}>
      <label class="label">${t("rename-new")}
        <input class="field" name="driver" dir="auto" autocomplete="off" enterkeyhint="done" autofocus value=${before}
          @focus=${(/** @type {{target: HTMLInputElement}} */ event) => event.target.select()}>
      </label>
      <p class="muted">${t("rename-hint")}</p>
      <button class="button solid">${t("seat-rename")}</button>
    </form>`;
  };
  openDialog(() => t("seat-rename"), body, { lasting: true });
}
