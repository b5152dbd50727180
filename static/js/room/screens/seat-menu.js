// What can be done to one seat: by its player, and by the host.

import { html, nothing } from "../../lit.js";
import { api } from "../../ui/api.js";
import { toggle } from "../../ui/controls.js";
import { areYouSure, openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { code } from "../../ui/page.js";
import { t } from "../../ui/words.js";
import { clubTools } from "../club.js";
import { ROLLS_DICE } from "../games.js";
import { onDemand } from "../lazy.js";
import { hostTools } from "../night.js";
import { tokenOf } from "../seats.js";
import { isAway } from "../widgets/seat.js";
import { openGarage } from "./garage.js";
import { shareLink } from "./invite.js";
import { itemsFor } from "./menu-item.js";

/** @import { Context } from "../board.js" */
/** @typedef {ReturnType<typeof itemsFor>} Item */

/** @param {Context} ctx @param {string} id */
const isSeated = (ctx, id) => ctx.view.seats.some((seat) => seat.id === id);

/** In a club, or where people take turns to drive, being off the grid is only a break. @param {Context} ctx @param {string} id */
const keepsSeat = (ctx, id) => isSeated(ctx, id) || ctx.view.options.rotate || ctx.view.club;

/** @param {Context} ctx @param {string} id */
async function openPass(ctx, id) {
  const own = ctx.mine.includes(id);
  try {
    const pass = await api(`/rooms/${code}/passes`, { seat: id }, tokenOf(own ? id : ctx.view.host));
    openDialog(
      () => t(own ? "seat-move" : "seat-hand-back-title"),
      () => shareLink(pass, own ? t("seat-move-how") : t("seat-hand-back-how", { who: ctx.name(id) })),
    );
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {Context} ctx @param {string} id */
const leave = async (ctx, id) => (await onDemand(() => import("../seat/leave.js")))?.openLeave(ctx, id);

/** @param {Context} ctx @param {string} id */
export const openRename = async (ctx, id) =>
  (await onDemand(() => import("../seat/rename.js")))?.openRename(ctx, id);

/** A host who sits out changes places with the next. @param {Context} ctx @param {string} id */
async function makeHost(ctx, id) {
  const { host, options, racing } = ctx.view;
  const who = ctx.name(id);
  const sure = () =>
    areYouSure(
      () => t("seat-make-host-sure", { who }),
      () => t(racing ? "seat-swap-next" : "seat-swap", { who }),
      () => t("seat-swap-yes"),
    );
  if (options.host_plays || (await sure())) ctx.send("make_host", { seat: id }, host);
}

/** @param {Context} ctx @param {string} id */
export async function kick(ctx, id) {
  const sure = ctx.seat(id)?.bot && !ctx.view.table;
  const club = !ctx.seat(id)?.bot && clubTools(ctx);
  if (club) return club.openRemove(ctx, id);
  const tools = !ctx.seat(id)?.bot && hostTools(ctx);
  if (tools) return tools.remove(ctx, { name: ctx.name(id), seat: id, fan: null });
  if (
    sure ||
    (await areYouSure(
      () => t("seat-remove-sure", { who: ctx.name(id) }),
      () => t("seat-remove-means"),
      () => t("seat-remove-yes"),
    ))
  ) {
    ctx.send("kick", { seat: id }, ctx.view.host);
  }
}

/** @param {Context} ctx @param {string} id */
export const autoRoll = (ctx, id) =>
  ROLLS_DICE.has(ctx.view.game) &&
  !("dice" in ctx.view.options && ctx.view.options.dice === "real") &&
  isSeated(ctx, id)
    ? toggle({
        label: ctx.mine.length > 1 ? t("seat-roll-for", { who: ctx.name(id) }) : t("seat-roll-for-me"),
        hint: t("seat-roll-hint"),
        value: ctx.seat(id)?.auto_roll ?? false,
        onChange: (on) => ctx.send("auto_roll", { on }, id),
      })
    : nothing;

/** @param {Context} ctx @param {string} id @param {Item} item */
export function ownSeatItems(ctx, id, item) {
  const rename = item("people", t("seat-rename"), () => openRename(ctx, id));
  const move = keepsSeat(ctx, id) ? item("phone", t("seat-move"), () => openPass(ctx, id)) : nothing;
  // The host would give up more than a place in the queue, and so is asked first.
  if (!isSeated(ctx, id) && id !== ctx.view.host && !ctx.view.club)
    return [rename, move, item("leave", t("seat-leave-queue"), () => ctx.send("leave", {}, id))];
  return html`
    ${rename}
    ${isSeated(ctx, id) ? item("options", t("garage"), () => openGarage(ctx, id)) : nothing}
    ${move}
    ${item("leave", t("seat-leave"), () => leave(ctx, id))}`;
}

/** @param {Context} ctx @param {string} id @param {Item} item */
function hostsItems(ctx, id, item) {
  const { host, racing } = ctx.view;
  const seat = ctx.seat(id);
  const person = keepsSeat(ctx, id) && !seat?.bot;
  const other = !ctx.mine.includes(id);
  const bot =
    person && racing && isSeated(ctx, id) && !seat?.stand_in
      ? item("swap", t("seat-stand-in"), () => ctx.send("stand_in", { seat: id }, host))
      : nothing;
  const promote = person ? item("shield", t("seat-make-host"), () => makeHost(ctx, id)) : nothing;
  if (id === ctx.view.absent_host) {
    if (seat && !isAway(ctx, seat)) {
      return html`<p class="muted">${t("seat-host-moved", { who: ctx.name(id) })}</p>${promote}${bot}`;
    }
    return html`<p class="muted">${t("seat-host-away", { who: ctx.name(id) })}</p>${bot}`;
  }
  return html`
    ${promote}
    ${bot}
    ${other ? item("people", t("seat-rename"), () => openRename(ctx, id)) : nothing}
    ${person && other ? item("link", t("seat-hand-back"), () => openPass(ctx, id)) : nothing}
    ${other ? item("close", t("seat-remove"), () => kick(ctx, id)) : nothing}`;
}

/** @param {Context} ctx @param {string} id */
export function openSeatMenu(ctx, id) {
  openDialog(
    () => ctx.name(id),
    (close) => {
      const item = itemsFor(close);
      return html`<div>
      ${clubTools(ctx)?.memberItems(ctx, id, item)}
      ${ctx.isHost && id !== ctx.view.host ? hostsItems(ctx, id, item) : nothing}
      ${ctx.mine.includes(id) ? html`${ownSeatItems(ctx, id, item)}<div class="menu-switches">${autoRoll(ctx, id)}</div>` : nothing}
    </div>`;
    },
  );
}
