// Betting, in two taps: a runner, then a chip.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { announce, toast } from "../../ui/notices.js";
import { playSound } from "../../ui/sound.js";
import { sentence, verbatim } from "../../ui/text.js";
import { figure, percent, t } from "../../ui/words.js";
import { contenderArt, contenderName } from "../../watch/tips.js";
import { ownStands } from "../own.js";
import { roundedDown } from "../price.js";
import { sumOf } from "./purse.js";

/** @import { Runner } from "../../contract.js" */
/** @import { Context } from "../../room/board.js" */
/** @import { Purse } from "./purse.js" */

const CHIPS = [5, 10, 25, 50];

const newChoice = () => ({ race: 0, runner: "" });

/** A driver who is a runner can back nobody else. @param {Context} ctx */
function onOffer({ view, mine }) {
  const runners = view.betting?.runners ?? [];
  const own = runners.filter(({ id }) => id === mine[0]);
  return own.length ? own : runners;
}

/** @param {Context} ctx */
function chosen(ctx) {
  const [runners, { race, runner }] = [onOffer(ctx), ctx.keep(newChoice)];
  if (runners.length === 1) return runners[0].id;
  return race === ctx.view.race ? runner : "";
}

/** The most that one runner can have, with the others as they are. @param {Context} ctx @param {Purse} purse @param {string} runner */
function mostOn(ctx, { account }, runner) {
  const { slip } = ownStands(ctx);
  return account.purse + account.staked - sumOf(slip) + (slip[runner] ?? 0);
}

/** @param {Context} ctx @param {string} runner @param {number} amount */
async function stake(ctx, runner, amount) {
  const stands = ownStands(ctx);
  const stakes = Object.fromEntries(
    Object.entries({ ...stands.slip, [runner]: amount }).filter(([, n]) => n),
  );
  playSound(amount ? "coin" : "tap");
  try {
    await stands.bet(ctx.view.race, stakes);
    if (!stands.sending) announce(t("bet-placed", { amount, runner: contenderName(ctx, runner) }));
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {Context} ctx @param {Purse} purse @param {Runner} runner */
function runnerButton(ctx, { tote }, { id, chance }) {
  const pays = tote.runners.find((each) => each.id === id)?.pays ?? null;
  const mine = ownStands(ctx).slip[id];
  const choose = () => {
    Object.assign(ctx.keep(newChoice), { race: ctx.view.race, runner: id });
    playSound("tap");
    ctx.redraw();
  };
  return html`<button class="runner" data-meaning="runner ${id}" aria-pressed=${chosen(ctx) === id} @click=${choose}>
    <span class="runner-art" aria-hidden="true">${contenderArt(ctx, id)}</span>
    <b class="runner-name">${verbatim(contenderName(ctx, id))}</b>
    <span class="runner-pays ${pays === null ? "unbacked" : ""}">${sentence(pays === null ? t("bet-unbacked") : t("bet-pays", { pays: roundedDown(pays) }))}</span>
    ${chance === null ? nothing : html`<small>${sentence(t("bet-chance", { chance: percent(chance) }))}</small>`}
    ${mine ? html`<span class="runner-stake"><span class="spoken">${t("bet-yours")}</span> ${verbatim(figure(mine))}</span>` : nothing}
  </button>`;
}

/** @param {Context} ctx @param {Purse} purse @param {string} runner */
function prompt(ctx, { tote }, runner) {
  const { slip, sending } = ownStands(ctx);
  if (!runner) return t("bet-choose");
  const [name, amount] = [contenderName(ctx, runner), slip[runner]];
  if (!amount) return t("bet-how-much", { runner: name });
  return sending ? t("bet-sending") : t("bet-is-on", { amount, runner: name, pool: tote.pool });
}

/** @param {Context} ctx @param {Purse} purse */
function chips(ctx, purse) {
  const runner = chosen(ctx);
  const [now, most] = [ownStands(ctx).slip[runner] ?? 0, mostOn(ctx, purse, runner)];
  const possible = (/** @type {number} */ amount) => Boolean(runner) && amount >= 0 && amount <= most;
  const set = (/** @type {number} */ amount) => () => {
    if (possible(amount)) return amount !== now && stake(ctx, runner, amount);
    return amount > 0 && toast(runner ? t("bet-too-much", { most }) : t("bet-choose"), "news");
  };
  const chip = (/** @type {number} */ amount) =>
    html`<button class="bet-chip" aria-label=${t("bet-chip", { amount })} aria-pressed=${now === amount}
      aria-disabled=${!possible(amount)} @click=${set(amount)}>${verbatim(figure(amount))}</button>`;
  const step = (/** @type {"less" | "more"} */ way, /** @type {number} */ amount) =>
    html`<button class="button square" data-taps="quick" aria-label=${t(`bet-one-${way}`)}
      aria-disabled=${!possible(amount)} @click=${set(amount)}>${icon(way === "less" ? "minus" : "plus")}</button>`;
  return html`<div class="bet-pad">
    <p>${sentence(prompt(ctx, purse, runner))}</p>
    <div class="bet-chips">
      ${CHIPS.map(chip)}
      <button class="bet-chip all" aria-pressed=${now > 0 && now === most} aria-disabled=${!possible(1)}
        @click=${set(most || 1)}>${t("bet-all")}</button>
    </div>
    <div class="bet-trim">
      ${step("less", now - 1)}
      <button class="button" aria-disabled=${!now} @click=${set(0)}>${t("bet-take-back")}</button>
      ${step("more", now + 1)}
    </div>
  </div>`;
}

/** @param {Context} ctx @param {Purse} purse */
export function slip(ctx, purse) {
  const { lent } = purse.account;
  return html`${lent ? html`<p class="caution">${sentence(t("bet-lent", { lent }))}</p>` : nothing}
    <div class="runners" role="group" aria-label=${t("bet-runners")}>
      ${onOffer(ctx).map((runner) => runnerButton(ctx, purse, runner))}
    </div>
    ${chips(ctx, purse)}`;
}
