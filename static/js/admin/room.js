// One room of the list.

import { html, nothing } from "../lit.js";
import { titleOf } from "../room/games.js";
import { art, icon } from "../ui/art.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { byId, roomUrl, spellCode } from "../ui/page.js";
import { sentence, verbatim } from "../ui/text.js";
import { t } from "../ui/words.js";
import { ago, alarm, attempt, line } from "./desk.js";
import { deleteRoom } from "./session.js";

/** @import { ListedRoom, ListedSeat } from "../contract.js" */
/** @import { Desk } from "./desk.js" */

/** A full table. A race night's queue can be far longer. */
const SEATS_SHOWN = 12;

/** @param {ListedSeat} seat */
const chip = ({ name, colour, bot, on }) =>
  html`<li class=${on ? "on" : ""}>
    ${art(bot ? "bot" : "helmet", colour)}${verbatim(name)}
    ${on || bot ? html`<span class="spoken">${sentence(t(bot ? "op-seat-bot" : "op-seat-on"))}</span>` : nothing}
  </li>`;

/** @param {ListedSeat[]} seats */
const chips = (seats) => (seats.length ? html`<ul class="row people">${seats.map(chip)}</ul>` : nothing);

/** @param {ListedRoom} room */
function people({ seats }) {
  const rest = seats.slice(SEATS_SHOWN);
  return html`${chips(seats.slice(0, SEATS_SHOWN))}
    ${rest.length ? html`<details class="fold"><summary>${sentence(t("op-more-seats", { count: rest.length }))}</summary>${chips(rest)}</details>` : nothing}`;
}

/** The question names who is in the room, since the list may have moved under the tap. @param {Desk} desk @param {ListedRoom} room */
function askToClose(desk, room) {
  const code = spellCode(room.code);
  const agree = async (/** @type {() => void} */ close) => {
    close();
    await attempt(desk, async () => {
      await deleteRoom(room.code);
      toast(t("op-closed", { code }), "news");
    });
    byId("rooms-title")?.focus({ preventScroll: true });
  };
  openDialog(
    () => t("op-close-title", { code }),
    (close) => html`${people(room)}${line(t("op-close-warning"))}
      ${room.club ? alarm(t("op-close-club", { club: room.club })) : nothing}
      <div class="row even">
        <button class="button" @click=${close}>${sentence(t("cancel"))}</button>
        <button class="button danger" @click=${() => agree(close)}>${sentence(t("op-close"))}</button>
      </div>`,
  );
}

/** @param {Desk} desk @param {ListedRoom} room */
export function roomRow(desk, room) {
  const { game, phase, spectators, last_move_at } = room;
  const code = spellCode(room.code);
  const facts = [
    room.club && t("op-club", { club: room.club }),
    game && titleOf(game),
    phase && t("op-phase", { phase }),
    spectators && t("op-watching", { spectators }),
    last_move_at && t("op-last-move", { ago: ago(desk, last_move_at) }),
  ];
  // The TV's page shows a room with no seat taken, and with no chat.
  const watch = html`<a class="button" href=${roomUrl(room.code, "/tv")} target="_blank" rel="noopener"
    aria-label=${t("op-watch-room", { code })}>${icon("eye")}${sentence(t("op-watch"))}</a>`;
  return html`<li class="listed-room">
    <div class="stack">
      <div class="room-head">
        <h3>${verbatim(code)}</h3>
        <p class="muted facts">${facts.map((fact) => (fact ? sentence(fact) : nothing))}</p>
      </div>
      ${game ? people(room) : alarm(t("op-damaged"))}
    </div>
    <div class="row even">
      ${game ? watch : nothing}
      <button class="button danger" aria-label=${t("op-close-room", { code })} @click=${() => askToClose(desk, room)}>
        ${sentence(t("op-close"))}
      </button>
    </div>
  </li>`;
}
