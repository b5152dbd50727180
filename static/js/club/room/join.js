// A club's front door. A member on a new phone picks their name, so that one person stays one row of the table.

import { html } from "../../lit.js";
import { isAway } from "../../room/widgets/seat.js";
import { icon } from "../../ui/art.js";
import { toast } from "../../ui/notices.js";
import { code, roomUrl } from "../../ui/page.js";
import { sentence, verbatim } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { membersOf } from "../members.js";
import { helmet } from "../table.js";
import { clubOf } from "./roles.js";

/** @import { Context, Seat } from "../../room/board.js" */

export const gridIsFull = () => t("club-join-full");

/**
 * @param {Context} ctx @param {unknown} form for a newcomer @param {unknown} watch the button for that
 * @param {(ctx: Context, seats: Seat[]) => unknown} offerSeatsBack
 */
export function invitation(ctx, form, watch, offerSeatsBack) {
  const { name, season } = clubOf(ctx);
  const members = membersOf(ctx.view);
  const pick = (/** @type {Seat} */ seat) =>
    isAway(ctx, seat)
      ? offerSeatsBack(ctx, [seat])
      : toast(t("club-join-connected", { who: ctx.name(seat.id) }), "news");
  const chip = (/** @type {Seat} */ seat) =>
    html`<li><button class="button" @click=${() => pick(seat)}>${helmet(ctx.view, seat.id)}<span class="seat-name">${verbatim(seat.name)}</span></button></li>`;
  return html`<h2>${verbatim(name)}</h2>
    <p class="muted">${sentence(t("club-join-about", { season, count: members.length }))}</p>
    <p><b>${t("club-join-pick")}</b></p>
    <ul class="row club-members" aria-label=${t("club-members")}>${members.map(chip)}</ul>
    <h3>${t("club-join-new")}</h3>
    ${form}
    <div class="row even">
      ${watch}<a class="button" href=${roomUrl(code, "/results")}>${icon("trophy")} ${t("menu-results")}</a>
    </div>`;
}
