// After the close: how a fan's runners are doing, and then what they won and why.

import { html, nothing } from "../../lit.js";
import { picture } from "../../ui/art.js";
import { sentence, verbatim } from "../../ui/text.js";
import { figure, sentences, signed, t } from "../../ui/words.js";
import { contenderArt, contenderName } from "../../watch/tips.js";
import { roundedDown } from "../price.js";
import { sumOf } from "./purse.js";

/** @import { Context } from "../../room/board.js" */
/** @import { Purse } from "./purse.js" */

const LEADERS_SHOWN = 5;

/** The fan's own runners first, and under them the rest of the field. @param {Context} ctx @param {Purse} purse */
export function running(ctx, { account: { stakes }, tote }) {
  const field = tote.runners.map((runner) => ({
    ...runner,
    run: ctx.board.progressOf?.(runner.id, ctx) ?? 0,
  }));
  const areOff = field.some(({ run }) => run > 0);
  const row = (/** @type {typeof field[number]} */ { id, pays, run }) => {
    const amount = stakes[id];
    const place = 1 + field.filter((other) => other.run > run).length;
    return html`<li class=${amount ? "backed" : ""}>
      <span class="runner-art" aria-hidden="true">${contenderArt(ctx, id)}</span>
      <b class="runner-name">${verbatim(contenderName(ctx, id))}</b>
      <span class="display">${areOff ? sentence(t("place", { place })) : nothing}</span>
      <progress dir="ltr" value=${run} aria-label=${contenderName(ctx, id)}></progress>
      ${amount ? html`<small>${sentence(t("bet-stands-to-win", { amount, pays: roundedDown(pays ?? 1) }))}</small>` : nothing}
    </li>`;
  };
  const [backed, others] = [true, false].map((mine) => field.filter(({ id }) => id in stakes === mine));
  return html`${backed.length ? nothing : html`<p class="muted">${t("bet-none")}</p>`}
    <ul class="form">${[...backed, ...others].map(row)}</ul>
    ${ctx.lines[0] ? html`<p class="muted fan-tower" aria-hidden="true">${sentence(ctx.lines[0].text)}</p>` : nothing}`;
}

/** A headline, and the sum behind it. @param {Context} ctx @param {Purse} purse @returns {[string, string]} */
export function verdict(ctx, { account: { stakes, won }, tote: { payout } }) {
  const staked = sumOf(stakes);
  if (!payout?.winner) return [t("bet-called-off"), staked ? t("bet-returned", { staked }) : ""];
  const runner = contenderName(ctx, payout.winner);
  const [amount, { pool, carried }] = [stakes[payout.winner], payout];
  if (amount) {
    const why = t("bet-why", { amount, all: payout.staked, runner, pool });
    const rest = staked > amount && t("bet-rest-lost", { lost: staked - amount });
    return [t("bet-won", { won: won ?? 0 }), sentences(why, rest)];
  }
  const others = payout.backers
    ? t("bet-shared", { count: payout.backers, pool })
    : carried > 0 && t("bet-carried", { carried });
  return [
    t("bet-winner", { runner }),
    sentences(staked ? t("bet-lost", { staked }) : t("bet-sat-out"), others),
  ];
}

/** @param {Context} ctx @param {Purse} purse */
export function paid(ctx, purse) {
  const winner = purse.tote.payout?.winner;
  const [headline, why] = verdict(ctx, purse);
  const lucky = Boolean(winner && purse.account.stakes[winner]);
  return html`<section class="panel kerb fan-verdict ${lucky ? "lucky" : ""}">
    <p aria-hidden="true">${winner ? contenderArt(ctx, winner) : nothing}${lucky ? picture("coin") : nothing}</p>
    <h3>${sentence(headline)}</h3>
    <p>${sentence(why)}</p>
  </section>`;
}

/** @param {Purse} purse */
export function champions({ tote: { leaders, carried }, account }) {
  const names = leaders.filter(({ place }) => place === 1).map(({ name }) => name);
  const who = names.length > 3 ? t("bet-champions-many") : t("bet-champions", { names, count: names.length });
  return html`<section class="panel kerb fan-verdict ${account.place === 1 ? "lucky" : ""}">
    <h3>${sentence(account.place === 1 ? t("bet-champion-you") : names.length ? who : t("bet-no-champion"))}</h3>
    ${carried ? html`<p>${sentence(t("bet-pauls", { carried }))}</p>` : nothing}
  </section>`;
}

/** The best few, and this fan wherever they stand. @param {Purse} purse */
export function leaders({ tote, account }) {
  const best = tote.leaders.slice(0, LEADERS_SHOWN);
  if (!best.length) return nothing;
  const rows = account.place && best.every(({ id }) => id !== account.id) ? [...best, account] : best;
  return html`<ol class="ranking fan-leaders" aria-label=${t("bet-leaders")}>
    ${rows.map(
      ({ id, name, place, net }) => html`<li aria-current=${id === account.id}>
        <b class="rank">${verbatim(figure(place ?? 0))}</b>
        <span class="seat-name">${verbatim(name)}</span> <b dir="ltr" translate="no">${signed(net)}</b>
      </li>`,
    )}
  </ol>`;
}
