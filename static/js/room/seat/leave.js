// Giving up a seat, or only this device's hold on it.

import { html, nothing } from "../../lit.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { sentence } from "../../ui/text.js";
import { sentences, t } from "../../ui/words.js";
import { clubTools } from "../club.js";
import { letGo, tokenOf } from "../seats.js";
import { fetchStanding } from "./standing.js";

/** @import { Context } from "../board.js" */

/** @type {string[]} */
export const styles = [];
export const words = ["seat"];

/** @param {Context} ctx @param {string} id */
function consequences(ctx, id) {
  const { view } = ctx;
  if (id === view.absent_host) return t("leave-host-keeps");
  const driving = view.racing && !ctx.seat(id)?.waiting;
  const scored = view.table && (driving || ctx.board.standings(ctx).some(({ seats }) => seats.includes(id)));
  const others = [...view.seats, ...view.queue].some((seat) => seat.id !== id && !seat.bot && !seat.left);
  const wayBack = t(scored ? "leave-score-kept" : "leave-join-again");
  return sentences(
    driving && t("leave-bot-drives"),
    view.locked && !others && t("leave-unlocks"),
    view.locked && others ? t("leave-locked") : wayBack,
  );
}

/** @param {string} id */
async function signOut(id) {
  try {
    await letGo(id, (token) => fetchStanding(token, "sign-out"));
    toast(t("leave-carries-on"), "news");
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {Context} ctx @param {string} id */
export async function openLeave(ctx, id) {
  const standing = await fetchStanding(tokenOf(id)).catch((error) => toast(error.message));
  if (!standing) return;
  const shared = standing.devices > 1 && id !== ctx.view.absent_host;
  const club = clubTools(ctx);
  if (club) return club.openLeave(ctx, id, shared ? () => signOut(id) : null);
  openDialog(
    () => t("leave-title", { who: ctx.name(id) }),
    (close) => {
      const then = (/** @type {() => unknown} */ act) => () => {
        close();
        act();
      };
      return html`
      ${
        shared
          ? html`<p>${t("leave-shared")}</p>
            <button class="button solid" @click=${then(() => signOut(id))}>${t("leave-here")}</button>`
          : nothing
      }
      <p>${sentence(sentences(shared && t("leave-or-everywhere"), consequences(ctx, id)))}</p>
      <div class="row even">
        <button class="button" @click=${close}>${t("cancel")}</button>
        <button class="button ${shared ? "" : "solid"}" @click=${then(() => ctx.send("leave", {}, id))}>${t(shared ? "leave-yes-all" : "leave-yes")}</button>
      </div>`;
    },
  );
}
