// Who is here, and who is queueing.

import { html, nothing, repeat } from "../../lit.js";
import { icon, picture, pieceArt } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { sentence } from "../../ui/text.js";
import { drivers, seatChip } from "../widgets/seat.js";
import { openGarage } from "./garage.js";
import { isFull, openJoin, seatsTaken } from "./join.js";
import { kick, openSeatMenu } from "./seat-menu.js";

/** @import { Context, Seat } from "../board.js" */

/** @type {[NonNullable<Seat["level"]>, string, string][]} */
const LEVELS = [
  ["easy", "Easy", "Still has its learner plates."],
  ["normal", "Normal", "Knows the road, and plays it straight."],
  ["hard", "Hard", "Thinks ahead, and means it."],
];

/** @param {Context} ctx */
function openAddBot(ctx) {
  openDialog("Add a bot", (close) =>
    LEVELS.map(([level, name, manner]) => {
      const add = () => {
        close();
        ctx.send("add_bot", { level }, ctx.view.host);
      };
      return html`<button class="tile wide" @click=${add}>${picture("bot")}<b>${name}</b> <small>${manner}</small></button>`;
    }),
  );
}

/** @param {Context} ctx @param {Seat} seat @param {boolean} seated */
function row(ctx, seat, seated) {
  const own = ctx.mine.includes(seat.id);
  const name = ctx.name(seat.id);
  const look = pieceArt(seat.piece, seat.colour);
  // A piece that somebody went out of their way to choose is shown to all.
  const showOff = seat.piece === "car" ? nothing : html`<span class="look">${look}</span>`;
  const action = seat.bot
    ? html`<button class="button square bare" aria-label="Remove ${name}" @click=${() => kick(ctx, seat.id)}>${icon("close")}</button>`
    : html`<button class="button square bare" aria-label="Seat of ${name}" @click=${() => openSeatMenu(ctx, seat.id)}>${icon("more")}</button>`;
  return html`<li>
    ${seatChip(ctx, seat.id)}
    ${own && seated && drivers(ctx.view).includes(seat) ? html`<button class="button look" aria-label="Colour and piece of ${name}" @click=${() => openGarage(ctx, seat.id)}>${look}</button>` : showOff}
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
  const tally = `${seatsTaken(view)} of ${view.options.max_players}${ctx.spectators ? ` · ${ctx.spectators}\u00a0watching` : ""}`;
  return html`<div class="roster">
    <div class="roster-head">
      <h2>On the grid</h2>
      <span class="muted">${sentence(tally)}</span>
      ${ctx.isHost && open ? html`<button class="button" @click=${() => openAddBot(ctx)}>${icon("plus")} Add bot</button>` : nothing}
    </div>
    <ul aria-label="Players">${rows(ctx, view.seats, true)}</ul>
    ${
      ctx.me && open && !view.locked
        ? html`<button class="menu-item add-here ${view.options.one_device ? "urged" : ""}" @click=${() => openJoin(ctx)}>
            ${icon("plus")} Add a player here
          </button>`
        : nothing
    }
    ${view.queue.length ? html`<div class="roster-head"><h2>Queue</h2></div><ol aria-label="Queue">${rows(ctx, view.queue, false)}</ol>` : nothing}
  </div>`;
}
