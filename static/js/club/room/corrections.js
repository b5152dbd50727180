// What changes a club's past or ends it: striking out an evening, ending the season, and deleting it all.

import { html, repeat } from "../../lit.js";
import { titleOf } from "../../room/games.js";
import { forgetVisit } from "../../room/keys.js";
import { tokenOf } from "../../room/seats.js";
import { api, send } from "../../ui/api.js";
import { areYouSure, openDialog } from "../../ui/dialog.js";
import { remember } from "../../ui/memory.js";
import { toast } from "../../ui/notices.js";
import { code, keepLanguage, root } from "../../ui/page.js";
import { sentence } from "../../ui/text.js";
import { commas, isolate, sentences, t } from "../../ui/words.js";
import { dayOf } from "../dates.js";
import { headline } from "../headline.js";
import { forgetClub } from "../kept.js";
import { resultsFor } from "../results.js";
import { asOwner, clubOf, mayCorrect } from "./roles.js";

/** @import { EveningResult, Results } from "../../contract.js" */
/** @import { Context } from "../../room/board.js" */

/** @param {unknown} error */
const complain = (error) => toast(/** @type {Error} */ (error).message);

/** It asks nothing first, since an evening can be put back. @param {Context} ctx */
export function openStriking(ctx) {
  /** An ended season, if the host has turned to one. @type {Results | null} */
  let past = null;
  const turnTo = async (/** @type {number} */ season) => {
    try {
      past = season === clubOf(ctx).season ? null : await api(`/rooms/${code}/results?season=${season}`);
    } catch (error) {
      complain(error);
    }
    ctx.redraw();
  };
  const row = (/** @type {EveningResult} */ evening, /** @type {boolean} */ struck) => {
    const flip = async () => {
      await ctx.send("strike_evening", { evening: evening.evening, on: !struck }, ctx.view.host);
      if (past) turnTo(past.season);
    };
    return html`<li class=${struck ? "struck" : ""}>
      <span class="stack">
        <b>${sentence(`${dayOf(evening)} · ${titleOf(evening.game)}`)}</b>
        <span class="club-small" translate="no">${commas(evening.standings.map(({ name }) => isolate(name)))}</span>
      </span>
      <button class="button" @click=${flip}>${sentence(t(struck ? "club-strike-undo" : "club-strike-yes"))}</button>
    </li>`;
  };
  const seasons = () => {
    const { season: now } = clubOf(ctx);
    const choose = (/** @type {{target: HTMLSelectElement}} */ event) => turnTo(Number(event.target.value));
    return html`<select class="field" aria-label=${t("club-season-picker")} ?hidden=${now === 1} @change=${choose}>
      ${Array.from({ length: now }, (_, n) => html`<option value=${now - n}>${t("club-season", { season: now - n })}</option>`)}
    </select>`;
  };
  const body = () => {
    const results = past ?? resultsFor(ctx);
    const all = [...(results?.evenings ?? []), ...(results?.struck ?? [])].sort(
      (a, b) => b.evening - a.evening,
    );
    const rows = repeat(
      all,
      ({ evening }) => evening,
      (evening) => row(evening, Boolean(results?.struck.includes(evening))),
    );
    return html`<p>${sentence(t(results && !all.length ? "club-strike-none" : "club-strike-means"))}</p>
      ${seasons()}<ul class="roster club-striking">${rows}</ul>`;
  };
  openDialog(() => t("club-strike"), body, { lasting: true, applies: () => mayCorrect(ctx) });
}

/** @param {Context} ctx */
export async function endSeason(ctx) {
  const { season } = clubOf(ctx);
  const means = () => {
    const results = resultsFor(ctx);
    const tonight = ctx.view.phase === "playing";
    const lead = results?.table.length ? headline(results, false) : null;
    return sentences(tonight ? t("club-end-season-tonight") : lead, t("club-end-season-means"));
  };
  const sure = await areYouSure(
    () => t("club-end-season-sure", { season }),
    means,
    () => t("club-end-season"),
  );
  if (sure) ctx.send("end_season", {}, ctx.view.host);
}

/** Nothing brings it back, so the owner types its name. @param {Context} ctx */
export function deleteClub(ctx) {
  const { name } = clubOf(ctx);
  const submit = async (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    const typed = event.target.club.value.trim();
    if (typed.localeCompare(name, undefined, { sensitivity: "base", ignorePunctuation: true }))
      return toast(t("club-delete-mismatch", { name }));
    try {
      await send(`/rooms/${code}`, { method: "DELETE" }, tokenOf(asOwner(ctx) ?? null));
    } catch (error) {
      return complain(error);
    }
    forgetClub(code);
    forgetVisit(code);
    remember(`room:${code}`, null);
    location.assign(keepLanguage(`${root}/`));
  };
  openDialog(
    () => t("club-delete-sure", { name }),
    (close) => html`<form class="stack" @submit=${submit}>
      <p>${t("club-delete-means")}</p>
      <label class="label">${t("club-delete-type")}<input class="field" name="club" dir="auto" autocomplete="off"></label>
      <div class="row even">
        <button type="button" class="button" @click=${close}>${t("cancel")}</button>
        <button class="button club-grave">${t("club-delete-yes")}</button>
      </div>
    </form>`,
    { lasting: true },
  );
}
