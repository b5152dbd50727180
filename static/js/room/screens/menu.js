// Everything that is not the next move.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { glueWheels, wheelsGlued } from "../../ui/motion.js";
import { code, roomUrl, root, spellCode } from "../../ui/page.js";
import { mute, muted } from "../../ui/sound.js";
import { sentence } from "../../ui/text.js";
import { TITLES } from "../games.js";
import { endEvening } from "../widgets/next-race.js";
import { otherGame, switchGame } from "./again.js";
import { openInvite } from "./invite.js";
import { lookingBack } from "./looking-back.js";
import { itemsFor, linkItem } from "./menu-item.js";
import { roster } from "./roster.js";
import { autoRoll, ownSeatItems } from "./seat-menu.js";
import { playFor } from "./strips.js";

/** @import { Context } from "../board.js" */
/** @typedef {ReturnType<typeof itemsFor>} Item */

/** @param {string} title @param {() => string[]} lines */
const openList = (title, lines) =>
  openDialog(
    title,
    () => html`<ul class="lines">${lines().map((line) => html`<li>${sentence(line)}</li>`)}</ul>`,
  );

/** @param {Context} ctx @param {Item} item */
function hostItems(ctx, item) {
  const { view } = ctx;
  const pause = () => ctx.send("pause", { paused: !view.paused }, view.host);
  const lock = () => ctx.send("lock", { locked: !view.locked }, view.host);
  const waitedFor = view.can_play_for && !ctx.myTurn && view.table?.to_act;
  // The row stays while it does not apply, so that the others do not move under a finger.
  const playLabel = `Play this turn for ${waitedFor ? ctx.name(waitedFor) : "someone"}`;
  return html`<section class="menu-group">
    <h3>Host</h3>
    ${view.racing ? html`<div class="menu-wide">${item("dice", playLabel, waitedFor ? () => playFor(ctx, view) : null)}</div>` : nothing}
    ${view.racing ? item(view.paused ? "play" : "pause", view.paused ? "Resume" : "Pause", pause) : nothing}
    ${view.phase === "playing" ? item("options", "Options", () => ctx.open("options")) : nothing}
    ${item("lock", view.locked ? "Unlock the room" : "Lock the room", lock)}
    ${view.racing ? nothing : item("swap", `Switch to ${TITLES[otherGame(view)]}`, () => switchGame(ctx))}
    ${view.phase === "playing" ? item("flag", "End the evening", () => endEvening(ctx)) : nothing}
  </section>`;
}

/** @param {Context} ctx */
function deviceSwitches(ctx) {
  const then = (/** @type {(on: boolean) => void} */ set) => (/** @type {boolean} */ on) => {
    set(on);
    ctx.redraw();
  };
  return html`<div class="menu-switches">
    ${ctx.me ? autoRoll(ctx, ctx.me) : nothing}
    ${toggle({ label: "Sound", value: !muted(), onChange: then((on) => mute(!on)) })}
    ${toggle({ label: "Glue the wheels", hint: "No motion on this screen.", value: wheelsGlued(), onChange: then(glueWheels) })}
  </div>`;
}

/** @param {Context} ctx @param {Item} item */
function raceItems(ctx, item) {
  const told = () => (ctx.lines.length ? ctx.lines.map((line) => line.text) : ["Nothing yet."]);
  return html`
    ${item("eye", "Read the board", () => openList("The board", () => (ctx.view.table ? ctx.board.readOut(ctx) : [])))}
    ${item("flag", "From the tower", () => openList("From the tower", told))}`;
}

/** @param {Context} ctx */
export function openMenu(ctx) {
  openDialog(`Room ${spellCode(code)}`, (close) => {
    const item = itemsFor(close);
    const { view } = ctx;
    const closeAfterItem = (/** @type {{target: Element}} */ event) =>
      event.target.closest(".menu-item") && close();
    return html`
      <div class="menu-group">
        ${item("people", ctx.spectators ? `Players, ${ctx.spectators} watching` : "Players", () => openDialog("Players", () => roster(ctx)))}
        ${item("link", "Invite friends", () => openInvite(ctx))}
        ${item("help", "Rules", () => ctx.open("rules"))}
        ${view.table ? raceItems(ctx, item) : nothing}
        <div class="menu-extra" @click=${closeAfterItem}>${view.table ? ctx.board.menu?.(ctx) : nothing}</div>
        ${linkItem("tv", "Show on a TV", roomUrl(code, "/tv"))}
        ${lookingBack(ctx, item)}
        ${view.race > 1 ? linkItem("replay", "Replays", roomUrl(code, "/replay")) : nothing}
      </div>
      ${ctx.isHost ? hostItems(ctx, item) : nothing}
      ${deviceSwitches(ctx)}
      <div class="menu-group">
        ${ctx.me ? ownSeatItems(ctx, ctx.me, item) : nothing}
        <a class="menu-item" href="${root}/">${icon("back")}Home</a>
      </div>`;
  });
}
