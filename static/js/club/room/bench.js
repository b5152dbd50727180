// Who is not racing tonight, and the ways on and off the bench.

import { html, nothing, repeat } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { sentence, verbatim } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { absentees } from "../members.js";
import { helmet } from "../table.js";
import { clubOf, isBenched, isOut } from "./roles.js";

/** @import { Context, Seat } from "../../room/board.js" */

const ROWS_UNFOLDED = 8;

/** As the member where they use this device, or else as the host. @param {Context} ctx @param {string} id @param {boolean} on */
export const sitOut = (ctx, id, on) =>
  ctx.mine.includes(id)
    ? ctx.send("sit_out", { on }, id)
    : ctx.send("sit_out", { on, seat: id }, ctx.view.host);

/** @param {Context} ctx @param {string} id */
function reason(ctx, id) {
  const { missing, sitting_out: out } = clubOf(ctx);
  return out.includes(id) ? "out" : missing.includes(id) ? "missing" : "full";
}

/** @param {Context} ctx @param {Seat} seat */
function row(ctx, { id, name }) {
  const who = ctx.name(id);
  const mayAct = ctx.isHost || ctx.mine.includes(id);
  const why = reason(ctx, id);
  const dealIn = html`<button class="button" aria-label=${t("club-deal-in-who", { who })} @click=${() => sitOut(ctx, id, false)}>${t("club-deal-in")}</button>`;
  const more = html`<button class="button square bare" aria-label=${t("roster-seat", { who })} @click=${() => ctx.open("seat", id)}>${icon("more")}</button>`;
  return html`<li class=${why}>
    <span class="club-name">
      ${helmet(ctx.view, id)}
      <span class="stack">
        <span class="seat-name">${verbatim(name)}</span>
        <span class="club-small">${sentence(t("club-bench-why", { why }))}</span>
      </span>
      ${id === ctx.view.host ? html`<span class="badge solid">${t("badge-host")}</span>` : nothing}
    </span>
    ${mayAct && isOut(ctx, id) ? dealIn : nothing}${mayAct ? more : nothing}
  </li>`;
}

/** The foot of the roster. Those who are here come first. @param {Context} ctx */
export function bench(ctx) {
  const { bench: all, missing } = clubOf(ctx);
  if (!all.length) return nothing;
  const away = (/** @type {Seat} */ { id }) => Number(missing.includes(id));
  const sorted = [...all].sort((a, b) => away(a) - away(b));
  const list = (/** @type {Seat[]} */ seats, /** @type {string} */ label) =>
    html`<ul class="club-bench" aria-label=${label}>${repeat(
      seats,
      ({ id }) => id,
      (seat) => row(ctx, seat),
    )}</ul>`;
  const rest = sorted.slice(ROWS_UNFOLDED);
  const more = t("club-more", { count: rest.length });
  return html`<div class="roster-head"><h2>${t("club-bench")}</h2></div>
    ${list(sorted.slice(0, ROWS_UNFOLDED), t("club-bench"))}
    ${rest.length ? html`<details class="fold"><summary>${sentence(more)}</summary>${list(rest, more)}</details>` : nothing}`;
}

/** Over Start. @param {Context} ctx */
export function missingLine(ctx) {
  const { missing } = clubOf(ctx);
  if (!missing.length) return nothing;
  return html`<p class="club-missing">${sentence(t(ctx.isHost ? "club-start-without" : "club-not-here", absentees(ctx, missing)))}</p>`;
}

/**
 * Under the top bar, for a member who is not racing.
 * @param {Context} ctx @param {string} me @returns {[sign: string, text: string, button?: unknown] | null}
 */
export function benchStrip(ctx, me) {
  const benched = isBenched(ctx, me);
  if (ctx.view.phase === "finished" || !(benched || isOut(ctx, me))) return null;
  if (!isOut(ctx, me)) return ["clock", t("club-strip-full")];
  const comeIn = html`<button class="button solid" @click=${() => sitOut(ctx, me, false)}>${t("club-come-in")}</button>`;
  return ["eye", t(benched ? "club-strip-out" : "club-strip-last-race"), comeIn];
}
