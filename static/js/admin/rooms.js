// The list of rooms: searching it and turning its pages.

import { html, nothing, repeat } from "../lit.js";
import { announce } from "../ui/notices.js";
import { byId } from "../ui/page.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";
import { line, panel } from "./desk.js";
import { roomRow } from "./room.js";
import { getRooms } from "./session.js";

/** @import { RoomPage } from "../contract.js" */
/** @import { Desk } from "./desk.js" */
/** `trail` has the last code of each earlier page. @typedef {{q: string, on: boolean, trail: string[]}} Wanted */

const TYPING_MS = 250;

/** @type {Wanted} */
let wanted = { q: "", on: false, trail: [] };
/** @type {(RoomPage & Wanted) | null} */
let shown = null;
let asked = 0;
let typing = 0;

/** @param {boolean} on whether to begin with the rooms that people are in */
export function startAfresh(on) {
  wanted = { q: "", on, trail: [] };
  shown = null;
  asked++;
}

/** @returns {Promise<void>} */
export async function loadRooms() {
  const [turn, asking] = [++asked, wanted];
  const page = await getRooms({ ...asking, after: asking.trail.at(-1) ?? "" });
  if (turn !== asked) return;
  if (page.rooms.length || !asking.trail.length) {
    shown = { ...page, ...asking };
    return;
  }
  // The last room of this page has gone.
  wanted = { ...asking, trail: asking.trail.slice(0, -1) };
  await loadRooms();
}

/** @param {Desk} desk @param {Partial<Wanted>} change */
async function show(desk, change) {
  wanted = { ...wanted, trail: [], ...change };
  desk.redraw();
  await desk.refresh();
  if (shown) announce(t("op-found", { rooms: shown.rooms.length }));
}

/** @param {Desk} desk */
function finder(desk) {
  const field = () => /** @type {HTMLInputElement} */ (byId("search"));
  const search = () => {
    clearTimeout(typing);
    typing = setTimeout(() => field() && show(desk, { q: field().value.trim() }), TYPING_MS);
  };
  const choose = (/** @type {boolean} */ on) => {
    clearTimeout(typing);
    field().value = "";
    show(desk, { q: "", on });
  };
  const choice = (/** @type {boolean} */ on) =>
    html`<button class="button" aria-pressed=${!wanted.q && wanted.on === on} @click=${() => choose(on)}>
      ${sentence(t(on ? "op-show-on" : "op-show-all"))}
    </button>`;
  return html`<div class="row finder" role="search">
    <input id="search" class="field" type="search" maxlength="300" dir="auto" autocomplete="off" spellcheck="false"
      placeholder=${t("op-search")} aria-label=${t("op-search")} @input=${search}>
    ${choice(true)}${choice(false)}
  </div>`;
}

/** @param {Desk} desk @param {RoomPage & Wanted} page */
function pager(desk, { rooms, more, trail }) {
  if (!more && !trail.length) return nothing;
  const turn = async (/** @type {string[]} */ to) => {
    await show(desk, { trail: to });
    byId("rooms-title")?.focus();
  };
  const onward = [...trail, rooms.at(-1)?.code ?? ""];
  return html`<nav class="row pager" aria-label=${t("op-pages")}>
    <button class="button" ?disabled=${!trail.length} @click=${() => turn(trail.slice(0, -1))}>${sentence(t("op-previous"))}</button>
    ${line(t("op-page", { page: onward.length }))}
    <button class="button" ?disabled=${!more} @click=${() => turn(onward)}>${sentence(t("op-next"))}</button>
  </nav>`;
}

/** @param {Desk} desk @param {RoomPage & Wanted} page */
function list(desk, page) {
  const { rooms, q, on } = page;
  const none = q ? "op-none-found" : on ? "op-none-on" : "op-none-stored";
  return html`${q && !desk.overview.names_searchable ? line(t("op-still-reading")) : nothing}
    ${
      rooms.length
        ? html`<ul>${repeat(
            rooms,
            (room) => room.code,
            (room) => roomRow(desk, room),
          )}</ul>`
        : html`<div class="muted no-rooms">${line(t(none))}</div>`
    }
    ${pager(desk, page)}`;
}

/** @param {Desk} desk */
export const roomList = (desk) =>
  panel("rooms", t("op-rooms"), [finder(desk), shown ? list(desk, shown) : nothing]);
