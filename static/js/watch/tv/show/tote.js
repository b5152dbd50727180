// While betting is open: the runners, the money on each, and the time left.

import { html, keyed, nothing } from "../../../lit.js";
import { countdown } from "../../../room/widgets/countdown.js";
import { icon } from "../../../ui/art.js";
import { sentence } from "../../../ui/text.js";
import { percent, t } from "../../../ui/words.js";
import { contenderArt, contenderName } from "../../tips.js";
import { coins, fact, heading, name, price } from "./parts.js";

/** @import { Context } from "../../../room/board.js" */
/** @import { ToteMessage as Tote } from "../../../contract.js" */

export const toteCue = () => t("show-bet-cue");

/** @param {Context} ctx @param {Tote | null} known */
function runners(ctx, known) {
  const lined = ctx.view.betting?.runners ?? [];
  const most = Math.max(1, ...(known?.runners ?? []).map(({ staked }) => staked));
  const chances = lined.some(({ chance }) => chance !== null);
  const row = (/** @type {typeof lined[0]} */ { id, chance }) => {
    const { staked = 0, pays = null } = known?.runners.find((runner) => runner.id === id) ?? {};
    return html`<tr class=${staked === most ? "favourite" : ""}>
      <th scope="row">${contenderArt(ctx, id)}${name(contenderName(ctx, id))}</th>
      ${chances ? html`<td class="display muted" translate="no">${percent(chance ?? 0)}</td>` : nothing}
      <td class="show-stake"><i .style=${`--share:${staked / most}`}></i>${coins(staked)}</td>
      <td class="display show-price" translate="no">${keyed(price(pays), html`<bdi dir="ltr">${price(pays)}</bdi>`)}</td>
    </tr>`;
  };
  return html`<table class="show-runners ${chances ? "chances" : ""}" .style=${`--rows:${lined.length}`} aria-label=${t("show-runners")}>
    <thead><tr class="display">
      <th scope="col">${t("show-runners")}</th>
      ${chances ? html`<th scope="col">${t("show-chance")}</th>` : nothing}
      <th scope="col">${t("show-staked")}</th><th scope="col">${t("show-pays")}</th>
    </tr></thead>
    <tbody>${lined.map(row)}</tbody>
  </table>`;
}

/** @param {Context} ctx @param {Tote | null} known */
export const tote = (ctx, known) =>
  html`${runners(ctx, known)}
    <section class="panel kerb show-window">
      ${heading(t("show-bet"))}
      ${ctx.view.paused ? icon("pause") : countdown(ctx, "bet_time")}
      ${fact(t("show-pool"), coins(known?.pool ?? 0))}
      <p>${known ? sentence(t("show-bettors", { count: known.bettors, fans: known.fans })) : nothing}</p>
    </section>`;

/** The closing prices, in a row under the race. @param {Context} ctx @param {Tote | null} known */
export function toteStrip(ctx, known) {
  if (!known?.runners.length) return nothing;
  const runner = (/** @type {Tote["runners"][0]} */ { id, pays }) =>
    html`<li>
      ${contenderArt(ctx, id)}<span class="spoken">${name(contenderName(ctx, id))}</span>
      <bdi class="display" dir="ltr" translate="no">${price(pays)}</bdi>
    </li>`;
  return html`<div class="tv-lists show-strip">
    ${fact(t("show-pool"), coins(known.pool))}
    <ul aria-label=${t("show-pays")}>${known.runners.map(runner)}</ul>
  </div>`;
}
