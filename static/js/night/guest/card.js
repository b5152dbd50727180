// A fan's race card: their purse, and whatever this moment of the night asks of them.

import { html, nothing } from "../../lit.js";
import { countdown } from "../../room/widgets/countdown.js";
import { picture } from "../../ui/art.js";
import { sentence, verbatim } from "../../ui/text.js";
import { figure, t } from "../../ui/words.js";
import { ownStands } from "../own.js";
import { champions, leaders, paid, running } from "./outcome.js";
import { momentOf, sumOf } from "./purse.js";
import { slip } from "./slip.js";

/** @import { Context } from "../../room/board.js" */
/** @import { Purse } from "./purse.js" */

/** While betting is open it goes down as a chip is tapped, ahead of the server's answer. @param {Context} ctx @param {Purse} purse */
export function coins(ctx, { account }) {
  const unconfirmed = ctx.view.betting?.open ? sumOf(ownStands(ctx).slip) - account.staked : 0;
  return html`<p class="fan-purse">
    ${picture("coin")}<span class="spoken">${t("fan-purse")}</span> <b class="display">${verbatim(figure(account.purse - unconfirmed))}</b>
  </p>`;
}

/** @param {Context} ctx @param {Purse} purse */
export const heading = (ctx, purse) => t(`fan-now-${momentOf(ctx, purse)}`);

/** @param {Context} ctx @param {Purse} purse */
export function whoAndPurse(ctx, purse) {
  const { account, tote } = purse;
  const standing = account.place
    ? t("fan-place", { place: account.place, count: tote.ranked })
    : t("fan-crowd", { count: tote.fans });
  return html`<div class="fan-who">
    <p><b>${verbatim(account.name)}</b> <span class="muted">${sentence(standing)}</span></p>${coins(ctx, purse)}
  </div>`;
}

/** @param {Purse} purse */
function waiting({ account }) {
  if (account.place) return html`<p class="waiting">${t("fan-opens-soon")}</p>`;
  return html`<section class="panel kerb fan-verdict">
    <p aria-hidden="true">${picture("pot")}</p>
    <h3>${sentence(t("fan-welcome", { purse: account.purse }))}</h3>
    <p>${t("fan-how")}</p>
    <p class="muted">${t("fan-opens-soon")}</p>
  </section>`;
}

/** @param {Context} ctx @param {Purse} purse */
export function card(ctx, purse) {
  const moment = momentOf(ctx, purse);
  if (moment === "betting") return slip(ctx, purse);
  if (moment === "running") return running(ctx, purse);
  const soon = ctx.timers.some(({ kind }) => kind === "next_race");
  return html`${moment === "waiting" ? waiting(purse) : nothing}
    ${moment === "over" ? champions(purse) : nothing}
    ${moment !== "waiting" && purse.tote.payout ? paid(ctx, purse) : nothing}
    ${soon ? html`<p class="next-race-soon">${t("next-race-soon")}${countdown(ctx, "next_race")}</p>` : nothing}
    ${leaders(purse)}`;
}
