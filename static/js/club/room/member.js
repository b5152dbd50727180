// What can be done to one member: by themselves, by the host and by the owner.

import { html, nothing } from "../../lit.js";
import { toggle } from "../../ui/controls.js";
import { areYouSure, openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { isolate, t } from "../../ui/words.js";
import { membersOf } from "../members.js";
import { nameplate } from "../table.js";
import { sitOut } from "./bench.js";
import { openLink, openRevoke } from "./link.js";
import { asOwner, clubOf, isOut, mayCorrect } from "./roles.js";

/** @import { Member } from "../../contract.js" */
/** @import { Context, Seat } from "../../room/board.js" */
/** @typedef {ReturnType<typeof import("../../room/screens/menu-item.js").itemsFor>} Item */

/** @param {Context} ctx @param {Member} double whose name goes */
export function openMerge(ctx, double) {
  const who = isolate(double.name);
  const merge = async (/** @type {Seat} */ kept, /** @type {() => void} */ close) => {
    const names = { who, into: isolate(kept.name) };
    const sure = await areYouSure(
      () => t("club-merge-sure", names),
      () => t("club-merge-means", names),
      () => t("club-merge-yes"),
    );
    if (!sure || !(await ctx.send("merge_members", { seat: double.member, into: kept.id }, ctx.view.host)))
      return;
    close();
    toast(t("club-merged", names), "news");
  };
  const body = (/** @type {() => void} */ close) => {
    const row = (/** @type {Seat} */ seat) =>
      html`<button class="menu-item club-name" @click=${() => merge(seat, close)}>${nameplate(ctx.view, { member: seat.id, name: seat.name })}</button>`;
    const others = membersOf(ctx.view).filter(({ id }) => id !== double.member);
    return html`<p>${t("club-merge-how", { who })}</p><div>${others.map(row)}</div>`;
  };
  openDialog(() => t("club-merge-title", { who }), body, { lasting: true, applies: () => mayCorrect(ctx) });
}

/** @param {Context} ctx @param {string} id @param {() => void} [done] */
export function openRemove(ctx, id, done) {
  let forget = false;
  const onChange = (/** @type {boolean} */ on) => {
    forget = on;
    ctx.redraw();
  };
  const who = ctx.name(id);
  const remove = async (/** @type {() => void} */ close) => {
    close();
    await ctx.send("kick", { seat: id, forget }, ctx.view.host);
    done?.();
  };
  openDialog(
    () => t("club-remove-sure", { who }),
    (close) => html`<p>${t("club-remove-means")}</p>
      ${toggle({ label: t("club-remove-forget"), hint: t("club-remove-forget-hint"), value: forget, onChange })}
      <div class="row even">
        <button class="button" @click=${close}>${t("cancel")}</button>
        <button class="button solid" @click=${() => remove(close)}>${t("seat-remove-yes")}</button>
      </div>`,
  );
}

/** @param {Context} ctx @param {string} id @param {Item} item @param {string} owner */
function ownersItems(ctx, id, item, owner) {
  const who = ctx.name(id);
  const on = !clubOf(ctx).stewards.includes(id);
  const nameSteward = async () => {
    if (await ctx.send("name_steward", { seat: id, on }, owner))
      toast(t(on ? "club-steward-named" : "club-steward-unnamed", { who }), "news");
  };
  const handOver = async () => {
    const sure = await areYouSure(
      () => t("club-hand-over-sure", { who }),
      () => t("club-hand-over-means", { who }),
      () => t("club-hand-over"),
    );
    if (sure) ctx.send("make_owner", { seat: id }, owner);
  };
  return [
    item("shield", t(on ? "club-steward-name" : "club-steward-unname"), nameSteward),
    item("trophy", t("club-hand-over"), handOver),
  ];
}

/** The club's rows of a seat's menu. @param {Context} ctx @param {string} id @param {Item} item */
export function memberItems(ctx, id, item) {
  const seat = ctx.seat(id);
  if (!seat || seat.bot) return nothing;
  const { linked, owner: ownerId } = clubOf(ctx);
  const [own, out, owner] = [ctx.mine.includes(id), isOut(ctx, id), asOwner(ctx)];
  const merge = () => openMerge(ctx, { member: id, name: seat.name });
  const corrects = mayCorrect(ctx) && id !== ownerId && id !== ctx.view.host;
  return html`
    ${own || ctx.isHost ? item(out ? "flag" : "eye", t(out ? "club-deal-in" : "club-sit-out"), () => sitOut(ctx, id, !out)) : nothing}
    ${own ? item("lock", t("club-link"), () => openLink(ctx, id)) : nothing}
    ${owner && id !== owner ? ownersItems(ctx, id, item, owner) : nothing}
    ${corrects ? item("swap", t("club-merge"), merge) : nothing}
    ${corrects && !own && linked.includes(id) ? item("lock", t("club-link-revoke-theirs"), () => openRevoke(ctx, id)) : nothing}`;
}
