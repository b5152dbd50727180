// Who is here, and who is queueing.

import { html, nothing, repeat } from "../../lit.js";
import { icon, picture, pieceArt } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { clubTools } from "../club.js";
import { drivers, seatChip } from "../widgets/seat.js";
import { openGarage } from "./garage.js";
import { isFull, openJoin, seatsTaken } from "./join.js";
import { kick, openSeatMenu } from "./seat-menu.js";

/** @import { Context, Seat } from "../board.js" */

const LEVELS = /** @type {const} */ (["easy", "normal", "hard"]);

/** @param {Context} ctx */
function openAddBot(ctx) {
  openDialog(
    () => t("bot-title"),
    (close) =>
      LEVELS.map((level) => {
        const add = () => {
          close();
          ctx.send("add_bot", { level }, ctx.view.host);
        };
        return html`<button class="tile wide" @click=${add}>${picture("bot")}<b>${t(`bot-${level}`)}</b> <small>${t(`bot-${level}-hint`)}</small></button>`;
      }),
  );
}

/** @param {Context} ctx @param {Seat} seat @param {boolean} seated */
function row(ctx, seat, seated) {
  const own = ctx.mine.includes(seat.id);
  const who = ctx.name(seat.id);
  const look = pieceArt(seat.piece, seat.colour);
  // A piece that somebody went out of their way to choose is shown to all.
  const showOff = seat.piece === "car" ? nothing : html`<span class="look">${look}</span>`;
  const action = seat.bot
    ? html`<button class="button square bare" aria-label=${t("roster-remove", { who })} @click=${() => kick(ctx, seat.id)}>${icon("close")}</button>`
    : html`<button class="button square bare" aria-label=${t("roster-seat", { who })} @click=${() => openSeatMenu(ctx, seat.id)}>${icon("more")}</button>`;
  return html`<li>
    ${seatChip(ctx, seat.id)}
    ${own && seated && drivers(ctx.view).includes(seat) ? html`<button class="button look" aria-label=${t("roster-look", { who })} @click=${() => openGarage(ctx, seat.id)}>${look}</button>` : showOff}
    ${(own || ctx.isHost) && !seat.left ? action : nothing}
  </li>`;
}

/** @param {Context} ctx @param {Seat[]} seats @param {boolean} seated */
const rows = (ctx, seats, seated) =>
  repeat(
    seats,
    (seat) => seat.id,
    (seat) => row(ctx, seat, seated),
  );

/** @param {Context} ctx */
export function roster(ctx) {
  const { view } = ctx;
  const open = !isFull(view);
  const taken = t("roster-tally", { taken: seatsTaken(view), seats: view.options.max_players });
  const tally = ctx.spectators ? `${taken} · ${t("crowd-count", { count: ctx.spectators })}` : taken;
  return html`<div class="roster">
    <div class="roster-head">
      <h2>${t("roster-title")}</h2>
      <span class="muted">${sentence(tally)}</span>
      ${ctx.isHost && open ? html`<button class="button" @click=${() => openAddBot(ctx)}>${icon("plus")} ${t("roster-add-bot")}</button>` : nothing}
    </div>
    <ul aria-label=${t("players")}>${rows(ctx, view.seats, true)}</ul>
    ${
      ctx.me && open && !view.locked
        ? html`<button class="menu-item add-here ${view.options.one_device ? "urged" : ""}" @click=${() => openJoin(ctx)}>
            ${icon("plus")} ${t("add-player")}
          </button>`
        : nothing
    }
    ${view.queue.length ? html`<div class="roster-head"><h2>${t("queue")}</h2></div><ol aria-label=${t("queue")}>${rows(ctx, view.queue, false)}</ol>` : nothing}
    ${clubTools(ctx)?.bench(ctx)}
  </div>`;
}
