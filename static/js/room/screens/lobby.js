// Before the first race.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { code, roomUrl } from "../../ui/page.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { clubTools } from "../club.js";
import { lazy } from "../lazy.js";
import { hostTools } from "../night.js";
import { startButton } from "../widgets/next-race.js";
import { primer } from "../widgets/primer.js";
import { avatar, drivers } from "../widgets/seat.js";
import { switchGame, switchLabel } from "./again.js";
import { invite } from "./invite.js";
import { seatsTaken } from "./join.js";
import { earlierRaces, openLastFinale } from "./looking-back.js";
import { roster } from "./roster.js";
import { allOptions, presets } from "./settings.js";

/** @import { Context } from "../board.js" */

const honours = lazy(() => import("../../watch/evenings.js"));

const ROWS_TO_FILL = 8;

/** Empty places on the grid, where a wide screen has room for them. @param {Context} ctx */
function openSeats({ view }) {
  const length = view.locked ? 0 : Math.min(ROWS_TO_FILL, view.options.max_players) - seatsTaken(view);
  return html`<div class="open-seats" aria-hidden="true">${Array.from({ length }, () => html`<p>${t("lobby-open-seat")}</p>`)}</div>`;
}

/** @param {Context} ctx */
function advice({ view, isHost }) {
  if (!isHost || seatsTaken(view) >= 2) return nothing;
  const invitation = view.options.host_plays && !view.options.rotate ? "friend" : "crowd";
  const way = view.options.one_device ? "here" : invitation;
  return html`<p class="muted">${sentence(t("lobby-needs-two", { way }))}</p>`;
}

/** What a guest has come for, as the host changes it. @param {Context} ctx */
const tonight = (ctx) =>
  html`<section class="panel stack lobby-tonight">
    <div class="row">
      <h2>${t("lobby-tonight")}</h2>
      <p class="join-grid" aria-hidden="true">${drivers(ctx.view).map((seat) => avatar(ctx, seat.id))}</p>
    </div>
    ${ctx.board.preview(ctx)}
  </section>`;

/** @param {Context} ctx */
export function lobby(ctx) {
  const { view } = ctx;
  const club = clubTools(ctx);
  const tv = html`<a class="button" href=${roomUrl(code, "/tv")} target="_blank">${icon("tv")} ${t("show-on-tv")}</a>`;
  const runsTv = ctx.isHost && (!view.options.host_plays || view.options.rotate);
  const swap = html`<button class="button" @click=${() => switchGame(ctx)}>
    ${icon("swap")} ${sentence(switchLabel(view))}
  </button>`;
  const standings = html`<button class="button lobby-standings" @click=${() => openLastFinale(ctx)}>
    ${icon("trophy")} ${t("last-standings")}
  </button>`;
  const grid = html`<section class="panel lobby-grid">${roster(ctx)}${openSeats(ctx)}</section>`;
  const invitation = view.options.one_device
    ? nothing
    : html`<section class="panel kerb stack invite" aria-label=${t("invite-label")}>${invite(ctx)}</section>`;
  return html`<div class="lobby ${ctx.isHost ? "" : "guest"}">
    <div class="stack lobby-people">${club?.banner(ctx)}${ctx.isHost && !view.club ? [invitation, grid] : [grid, invitation]}</div>
    <div class="stack">
      ${earlierRaces(view) ? standings : nothing}
      ${ctx.isHost ? nothing : [tonight(ctx), primer(ctx)]}
      <section class="panel stack">
        <h2>${sentence(t(ctx.isHost ? "lobby-tonight" : "lobby-set-up"))}</h2>
        ${presets(ctx)}
        ${runsTv ? tv : nothing}${hostTools(ctx)?.deskButton(ctx)}
        ${ctx.isHost ? ctx.board.preview(ctx) : nothing}
        <details class="fold">
          <summary>${t("lobby-all-options")}</summary>
          <div class="stack">${allOptions(ctx)}</div>
        </details>
      </section>
      ${ctx.isHost && ctx.board.beforeStart ? html`<div class="panel before-start">${ctx.board.beforeStart(ctx)}</div>` : nothing}
      <div class="row even">${runsTv ? nothing : tv}${ctx.isHost ? swap : nothing}</div>
      ${view.evenings.length && !view.club ? honours(ctx)?.pastEvenings(ctx) : club?.lobbyTable(ctx)}
    </div>
    <div class="lobby-start">${advice(ctx)}${club?.missingLine(ctx)}${startButton(ctx, t("lobby-start"))}</div>
  </div>`;
}
