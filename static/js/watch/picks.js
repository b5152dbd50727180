// A spectator's own pick of the winner, and the dialog to make it in.

import { html, nothing } from "../lit.js";
import { driver, fanOf, keepDriver, keepFan } from "../room/keys.js";
import { isNumbered, whyNumbered } from "../room/numbered.js";
import { randomHex } from "../ui/api.js";
import { openDialog } from "../ui/dialog.js";
import { announce, toast } from "../ui/notices.js";
import { code } from "../ui/page.js";
import { sentence, verbatim } from "../ui/text.js";
import { t } from "../ui/words.js";
import { contenderArt, contenderName, fetchTips, followTips, leaderboard, tips } from "./tips.js";

/** @import { Context } from "../room/board.js" */
/** @import { Contender } from "../contract.js" */

/** The pick for the race under way, or else for the next, while it is still in that race. @param {Context} ctx */
export function myPick(ctx) {
  const { view } = ctx;
  const { pick } = fanOf(code);
  if (pick?.race !== view.race || pick.game !== view.game) return null;
  const label = contenderName(ctx, pick.id);
  return view.contenders?.every(({ id }) => id !== pick.id) ? null : { ...pick, label };
}

/** A pick lapses with a player who is no longer in the race, and its fan can pick again. @param {Context} ctx */
export function dropLapsedPick(ctx) {
  const { pick } = fanOf(code);
  if (pick?.race !== ctx.view.race || pick.game !== ctx.view.game || myPick(ctx)) return;
  keepFan(code, { pick: undefined });
  toast(t("pick-lapsed", { pick: contenderName(ctx, pick.id) }), "news");
}

/** @param {Context} ctx @param {import("../contract.js").RaceEnded} ended */
export function tellOutcome(ctx, { race, winners }) {
  const { pick } = fanOf(code);
  if (!pick || pick.race !== race || !winners.length) return;
  toast(
    t(winners.includes(pick.id) ? "pick-won" : "pick-lost", { pick: contenderName(ctx, pick.id) }),
    "news",
  );
}

/** Sends a name that is new, and finds out whether another fan has it. @param {Context} ctx @param {HTMLInputElement} nameField */
async function correctName(ctx, nameField) {
  const name = nameField.value.trim();
  const { secret } = fanOf(code);
  if (!name || !secret || name === fanOf(code).name) return;
  try {
    const given = (await fetchTips(ctx, { fan: secret, name })) ?? name;
    keepFan(code, { name: given });
    keepDriver({ name });
    if (isNumbered(name, given)) toast(whyNumbered(name, given), "news");
    if (nameField.value.trim() === name) nameField.value = given;
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {Context} ctx @param {Contender} contender @param {HTMLInputElement} nameField */
async function pick(ctx, contender, nameField) {
  const { race, game } = ctx.view;
  const name = nameField.value.trim();
  if (!name) {
    nameField.focus();
    toast(t("pick-needs-name"));
    return;
  }
  // Kept before asking, so that a lost answer does not make a second fan.
  const secret = fanOf(code).secret ?? randomHex();
  keepFan(code, { secret });
  try {
    await fetchTips(ctx, { fan: secret, name, race, pick: contender.id });
    keepFan(code, { pick: { ...contender, race, game } });
    announce(t("pick-made", { pick: contenderName(ctx, contender.id) }));
    ctx.redraw();
    await correctName(ctx, nameField);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {Context} ctx @param {Contender[]} contenders @param {HTMLInputElement} nameField */
function ballot(ctx, contenders, nameField) {
  const choice = (/** @type {Contender} */ contender) => {
    const backers = tips(ctx).counts[contender.id];
    return html`<button class="button" aria-pressed=${myPick(ctx)?.id === contender.id} @click=${() => pick(ctx, contender, nameField)}>
      <span aria-hidden="true">${contenderArt(ctx, contender.id)}</span>
      <span class="seat-name">${verbatim(contenderName(ctx, contender.id))}</span>
      <small>${sentence(backers ? t("pick-backers", { count: backers }) : "")}</small>
    </button>`;
  };
  return html`<div class="ballot" role="group" aria-label=${t("pick-ballot")}>${contenders.map(choice)}</div>`;
}

/** @param {Context} ctx */
function advice(ctx) {
  const { contenders, phase } = ctx.view;
  const pick = myPick(ctx)?.label;
  if (contenders) return pick ? t("pick-open-backed", { pick }) : t("pick-open");
  const until = phase === "finished" ? "evening" : "race";
  return pick ? t("pick-closed-backed", { pick, until }) : t("pick-closed", { until });
}

/** @param {Context} ctx */
export function openPicks(ctx) {
  // Made once, so that no redraw touches what is being typed.
  const nameField = Object.assign(document.createElement("input"), {
    className: "field",
    autocomplete: "nickname",
    enterKeyHint: "done",
    value: fanOf(code).name ?? driver().name ?? "",
    onchange: () => correctName(ctx, nameField),
  });
  const body = () => {
    const { contenders } = ctx.view;
    const tipsters = tips(ctx).leaderboard;
    return html`<p>${sentence(advice(ctx))}</p>
      <label class="fan-name" ?hidden=${!contenders && !fanOf(code).secret}><b>${t("pick-name")}</b>${nameField}</label>
      ${contenders ? ballot(ctx, contenders, nameField) : nothing}
      <h3>${t("rank-tipsters")}</h3>
      ${tipsters.length ? leaderboard(tipsters) : html`<p class="muted">${t("pick-no-tipsters")}</p>`}`;
  };
  openDialog(() => t("pick-title"), body, { lasting: true, onClose: followTips(ctx) });
}
