// Giving up a seat, or only this device's hold on it.

import { html, nothing } from "../../lit.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { sentence } from "../../ui/text.js";
import { letGo, tokenOf } from "../seats.js";
import { fetchStanding } from "./standing.js";

/** @import { Context } from "../board.js" */

/** @type {string[]} */
export const styles = [];

/** @param {Context} ctx @param {string} id */
function consequences(ctx, id) {
  const { view } = ctx;
  if (id === view.absent_host) return "The seat stays with the host’s earlier device.";
  const driving = view.racing && !ctx.seat(id)?.waiting;
  const scored = view.table && (driving || ctx.board.standings(ctx).some(({ seats }) => seats.includes(id)));
  const others = [...view.seats, ...view.queue].some((seat) => seat.id !== id && !seat.bot && !seat.left);
  const wayBack = scored
    ? "Come back on this device this evening, while there is room, and your score is still yours."
    : "You can join again while there is room.";
  return [
    driving && "A bot drives to the end of this race.",
    view.locked && !others && "You are the last one here, so the room unlocks.",
    view.locked && others ? "The room is locked: you cannot come back until the host unlocks it." : wayBack,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {string} id */
async function signOut(id) {
  try {
    await letGo(id, (token) => fetchStanding(token, "sign-out"));
    toast("The seat carries on, on the other device.", "news");
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {Context} ctx @param {string} id */
export async function openLeave(ctx, id) {
  const standing = await fetchStanding(tokenOf(id)).catch((error) => toast(error.message));
  if (!standing) return;
  const shared = standing.devices > 1 && id !== ctx.view.absent_host;
  openDialog(`Give up ${ctx.name(id)}’s seat?`, (close) => {
    const then = (/** @type {() => unknown} */ act) => () => {
      close();
      act();
    };
    return html`
      ${
        shared
          ? html`<p>This seat is on another device too, and can stay there.</p>
            <button class="button solid" @click=${then(() => signOut(id))}>Leave on this device only</button>`
          : nothing
      }
      <p>${sentence(`${shared ? "Or give it up on every device. " : ""}${consequences(ctx, id)}`)}</p>
      <div class="row even">
        <button class="button" @click=${close}>Cancel</button>
        <button class="button ${shared ? "" : "solid"}" @click=${then(() => ctx.send("leave", {}, id))}>${shared ? "Leave on all" : "Leave"}</button>
      </div>`;
  });
}
