// The club's own menu: its members, and what the host and the owner can put right.

import { html, nothing } from "../../lit.js";
import { itemsFor } from "../../room/screens/menu-item.js";
import { icon } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { sentence } from "../../ui/text.js";
import { isolate, t } from "../../ui/words.js";
import { membersOf } from "../members.js";
import { openNaming } from "../naming.js";
import { resultsFor } from "../results.js";
import { nameplate } from "../table.js";
import { sitOut } from "./bench.js";
import { deleteClub, endSeason, openStriking } from "./corrections.js";
import { openLink } from "./link.js";
import { openMerge } from "./member.js";
import { asOwner, clubOf, isOut, mayCorrect } from "./roles.js";

/** @import { Member } from "../../contract.js" */
/** @import { Context, Seat } from "../../room/board.js" */
/** @typedef {ReturnType<typeof itemsFor>} Item */

/** @param {Context} ctx @param {Seat} seat */
function memberRow(ctx, { id, name }) {
  const { owner, stewards } = clubOf(ctx);
  const role = (id === owner && t("club-owner")) || (stewards.includes(id) && t("club-steward"));
  const mayAct = ctx.isHost || asOwner(ctx) || ctx.mine.includes(id);
  const more = html`<button class="button square bare" aria-label=${t("roster-seat", { who: ctx.name(id) })} @click=${() => ctx.open("seat", id)}>${icon("more")}</button>`;
  return html`<li>
    <span class="club-name">
      ${nameplate(ctx.view, { member: id, name })}
      ${role ? html`<span class="badge accent">${sentence(role)}</span>` : nothing}
      ${id === ctx.view.host ? html`<span class="badge solid">${t("badge-host")}</span>` : nothing}
    </span>
    ${mayAct ? more : nothing}
  </li>`;
}

/** Those who have left and still have a row, which may belong to someone who is here. @param {Context} ctx */
function formerMembers(ctx) {
  const present = new Set(membersOf(ctx.view).map(({ id }) => id));
  const former = resultsFor(ctx)?.table.filter(({ member }) => !present.has(member)) ?? [];
  if (!former.length) return nothing;
  const row = (/** @type {Member} */ member) =>
    html`<li>
      <span class="club-name">${nameplate(ctx.view, member)}</span>
      <button class="button" aria-label=${t("club-merge-title", { who: isolate(member.name) })} @click=${() => openMerge(ctx, member)}>${t("club-merge-yes")}</button>
    </li>`;
  return html`<h3>${t("club-former")}</h3><ul class="roster" aria-label=${t("club-former")}>${former.map(row)}</ul>`;
}

/** @param {Context} ctx @param {Item} item */
function hostsItems(ctx, item) {
  const { owner, stewards } = clubOf(ctx);
  const entitled = ctx.mine.find((id) => id === owner || stewards.includes(id));
  if (entitled && !mayCorrect(ctx))
    return item("shield", t("club-take-charge"), () => ctx.send("take_charge", {}, entitled));
  if (!mayCorrect(ctx)) return nothing;
  return [
    item("options", t("club-rename"), () => openNaming(ctx)),
    item("close", t("club-strike"), () => openStriking(ctx)),
    item("flag", t("club-end-season"), ctx.view.racing ? null : () => endSeason(ctx)),
  ];
}

/** @param {Context} ctx */
export function openOffice(ctx) {
  const body = () => {
    // It stays open under whatever it opens, since one correction often follows another.
    const item = itemsFor(() => {});
    const { me } = ctx;
    return html`<div><div class="menu-group">
        ${me ? item("lock", t("club-link"), () => openLink(ctx, me)) : nothing}${hostsItems(ctx, item)}
      </div></div>
      <h3>${t("club-members")}</h3>
      <ul class="roster" aria-label=${t("club-members")}>${membersOf(ctx.view).map((seat) => memberRow(ctx, seat))}</ul>
      ${mayCorrect(ctx) ? formerMembers(ctx) : nothing}
      ${asOwner(ctx) ? html`<button class="button club-grave" @click=${() => deleteClub(ctx)}>${t("club-delete")}</button>` : nothing}`;
  };
  openDialog(() => isolate(clubOf(ctx).name), body, { lasting: true });
}

/** The club's rows of the room's menu. @param {Context} ctx @param {Item} item */
export function menuItems(ctx, item) {
  const { me } = ctx;
  if (!me) return nothing;
  const out = isOut(ctx, me);
  return [
    item("people", t("club-office"), () => openOffice(ctx)),
    item(out ? "flag" : "eye", t(out ? "club-come-in" : "club-sit-out"), () => sitOut(ctx, me, !out)),
  ];
}
