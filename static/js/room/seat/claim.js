// “That’s me”: asking the table for a seat whose device has lost it.

import { html, nothing } from "../../lit.js";
import { randomHex } from "../../ui/api.js";
import { openDialog } from "../../ui/dialog.js";
import { announce } from "../../ui/notices.js";
import { code } from "../../ui/page.js";
import { sentence, verbatim } from "../../ui/text.js";
import { listOf, said, t } from "../../ui/words.js";
import { everyone } from "../everyone.js";
import { keepKeys, keysOf } from "../keys.js";
import { connection, openAsks, useToken } from "../seats.js";
import { avatar, isAway } from "../widgets/seat.js";

/** @import { Context } from "../board.js" */

export const styles = ["claim.css"];
export const words = ["seat"];

/** While the dialog is open. @type {{ctx: Context, close: () => void, done?: () => void} | null} */
let dialog = null;
/** @type {{seat: string, ask?: string | null} | null} */
let wanted = null;
/** Why the last request ended. @type {(() => string) | null} */
let problem = null;

/** The token is kept first, so a yes that comes while this page is away is not lost. */
function send() {
  if (!wanted) return;
  keepKeys(code, { claim: keysOf(code).claim ?? randomHex() });
  connection.post({ type: "ask", id: "ask", seat: wanted.seat, token: keysOf(code).claim });
}

/** @param {typeof wanted} now @param {typeof problem} [why] */
function want(now, why = null) {
  [wanted, problem] = [now, why];
  dialog?.ctx.redraw();
}

connection.on("welcome", send);
connection.on("refused", ({ id, error }) => {
  if (id !== "ask") return;
  if (error.code === "bad_token") keepKeys(code, { claim: undefined });
  want(null, () => said(error));
});
connection.on("asked", async ({ state, ask }) => {
  const token = keysOf(code).claim;
  if (state === "waiting") return want(wanted && { ...wanted, ask });
  if (state === "turned_down") return want(null, () => t("claim-turned-down"));
  if (state === "lapsed") return want(null, () => t("claim-lapsed"));
  if (state !== "granted" || !token) return want(null);
  wanted = null;
  keepKeys(code, { claim: undefined });
  dialog?.done?.();
  dialog?.close();
  await useToken(token);
  announce(t("claim-granted"));
});

/** @param {Context} ctx @param {string} seat @param {string[]} vouchers */
function whoAnswers(ctx, seat, vouchers) {
  const names = vouchers.slice(0, 3).map(ctx.name);
  if (names.length)
    return t("claim-ask", { names: listOf(names, { type: "disjunction" }), count: names.length });
  const hosts = seat === (ctx.view.absent_host ?? ctx.view.host);
  return t(hosts ? "claim-nobody-host" : "claim-nobody", { who: ctx.name(seat) });
}

/** @param {Context} ctx @param {NonNullable<typeof wanted>} request */
function waiting(ctx, request) {
  const ask = openAsks().find((each) => each.ask === request.ask);
  return html`<div class="stack" role="status">
    ${
      ask
        ? html`<p class="display claim-number" translate="no">${ask.number}</p>
          <p>${sentence(whoAnswers(ctx, request.seat, ask.vouchers))}</p>`
        : html`<p class="waiting">${t("claim-asking")}</p>`
    }
  </div>`;
}

/** @param {Context} ctx @param {string[]} seats */
function choices(ctx, seats) {
  const row = (/** @type {string} */ seat) => {
    const ask = () => {
      want({ seat });
      send();
    };
    return html`<li>${avatar(ctx, seat)}<span class="seat-name">${verbatim(ctx.seat(seat)?.name)}</span>
      <button class="button solid" aria-label=${t("claim-me-label", { who: ctx.name(seat) })} @click=${ask}>${t("claim-me")}</button></li>`;
  };
  const away = everyone(ctx.view).filter((seat) => seats.includes(seat.id) && isAway(ctx, seat));
  return html`<p>${sentence(t(away.length ? "claim-how" : "claim-not-away"))}</p>
    <ul class="claim-seats">${away.map(({ id }) => row(id))}</ul>`;
}

/** @param {Context} ctx @param {string[]} seats that are away @param {{joinAsNew?: () => void, done?: () => void}} then */
export function openClaim(ctx, seats, { joinAsNew, done }) {
  const body = (/** @type {() => void} */ close) => {
    const other = () => {
      close();
      joinAsNew?.();
    };
    return html`${wanted ? waiting(ctx, wanted) : choices(ctx, seats)}
      <p class="problem" role="alert">${problem ? sentence(problem()) : nothing}</p>
      ${joinAsNew ? html`<button class="button" @click=${other}>${t("claim-new")}</button>` : nothing}`;
  };
  const onClose = () => {
    if (wanted) connection.post({ type: "ask", seat: null });
    [dialog, wanted, problem] = [null, null, null];
  };
  dialog = { ctx, done, close: openDialog(() => t("claim-title"), body, { lasting: true, onClose }) };
}
