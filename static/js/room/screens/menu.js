// Everything that is not the next move.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { languagePicker } from "../../ui/language-picker.js";
import { glueWheels, wheelsGlued } from "../../ui/motion.js";
import { code, roomUrl, root, spellCode } from "../../ui/page.js";
import { mute, muted } from "../../ui/sound.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { caller, callerIsOn, switchCaller } from "../calling.js";
import { clubTools, openNaming } from "../club.js";
import { endEvening } from "../widgets/next-race.js";
import { switchGame, switchLabel } from "./again.js";
import { openInvite } from "./invite.js";
import { earlierRaces, lookingBack } from "./looking-back.js";
import { itemsFor, linkItem } from "./menu-item.js";
import { roster } from "./roster.js";
import { autoRoll, ownSeatItems } from "./seat-menu.js";
import { playFor } from "./strips.js";

/** @import { Context } from "../board.js" */
/** @typedef {ReturnType<typeof itemsFor>} Item */

/** @param {"menu-board" | "feed-title"} title @param {() => string[]} lines */
const openList = (title, lines) =>
  openDialog(
    () => t(title),
    () => html`<ul class="lines">${lines().map((line) => html`<li>${sentence(line)}</li>`)}</ul>`,
  );

/** @param {Context} ctx @param {Item} item */
function hostItems(ctx, item) {
  const { view } = ctx;
  const pause = () => ctx.send("pause", { paused: !view.paused }, view.host);
  const lock = () => ctx.send("lock", { locked: !view.locked }, view.host);
  const waitedFor = view.can_play_for && !ctx.myTurn && view.table?.to_act;
  // The row stays while it does not apply, so that the others do not move under a finger.
  const playLabel = waitedFor ? t("menu-play-for", { who: ctx.name(waitedFor) }) : t("menu-play-for-someone");
  return html`<section class="menu-group">
    <h3>${t("menu-host")}</h3>
    ${view.racing ? html`<div class="menu-wide">${item("dice", playLabel, waitedFor ? () => playFor(ctx, view) : null)}</div>` : nothing}
    ${view.racing ? item(view.paused ? "play" : "pause", t(view.paused ? "resume" : "menu-pause"), pause) : nothing}
    ${view.phase === "playing" ? item("options", t("options"), () => ctx.open("options")) : nothing}
    ${item("lock", t(view.locked ? "menu-unlock" : "menu-lock"), lock)}
    ${view.racing ? nothing : item("swap", switchLabel(view), () => switchGame(ctx))}
    ${view.phase === "playing" ? item("flag", t("end-evening"), () => endEvening(ctx)) : nothing}
    ${view.racing || view.club ? nothing : item("trophy", t("menu-make-club"), () => openNaming(ctx))}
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
    ${toggle({ label: t("menu-sound"), value: !muted(), onChange: then((on) => mute(!on)) })}
    ${toggle({ label: t("menu-caller"), hint: caller?.trouble ?? t("menu-caller-hint"), value: callerIsOn(ctx), onChange: then((on) => switchCaller(ctx, on)) })}
    ${toggle({ label: t("menu-glue"), hint: t("menu-glue-hint"), value: wheelsGlued(), onChange: then(glueWheels) })}
  </div>`;
}

/** @param {Context} ctx @param {Item} item */
function raceItems(ctx, item) {
  const told = () => (ctx.lines.length ? ctx.lines.map((line) => line.text) : [t("menu-nothing-told")]);
  return html`
    ${item("eye", t("menu-read-board"), () => openList("menu-board", () => (ctx.view.table ? ctx.board.readOut(ctx) : [])))}
    ${item("flag", t("feed-title"), () => openList("feed-title", told))}`;
}

/** @param {Context} ctx */
export function openMenu(ctx) {
  openDialog(
    () => t("menu-title", { code: spellCode(code) }),
    (close) => {
      const item = itemsFor(close);
      const { view } = ctx;
      const closeAfterItem = (/** @type {{target: Element}} */ event) =>
        event.target.closest(".menu-item") && close();
      return html`
      <div class="menu-group">
        ${item(
          "people",
          ctx.spectators ? t("menu-players-watched", { count: ctx.spectators }) : t("players"),
          () =>
            openDialog(
              () => t("players"),
              () => roster(ctx),
            ),
        )}
        ${item("link", t("invite-friends"), () => openInvite(ctx))}
        ${item("help", t("rules"), () => ctx.open("rules"))}
        ${view.table ? raceItems(ctx, item) : nothing}
        <div class="menu-extra" @click=${closeAfterItem}>${view.table ? ctx.board.menu?.(ctx) : nothing}</div>
        ${linkItem("tv", t("show-on-tv"), roomUrl(code, "/tv"))}
        ${lookingBack(ctx, item)}
        ${view.race > 1 ? linkItem("replay", t("menu-replays"), roomUrl(code, "/replay")) : nothing}
        ${earlierRaces(view) || view.phase === "finished" || view.club ? linkItem("trophy", t("menu-results"), roomUrl(code, "/results")) : nothing}
        ${clubTools(ctx)?.menuItems(ctx, item)}
      </div>
      ${ctx.isHost ? hostItems(ctx, item) : nothing}
      ${deviceSwitches(ctx)}
      <div class="menu-group">
        ${ctx.me ? ownSeatItems(ctx, ctx.me, item) : nothing}
        ${languagePicker({ look: "menu-item" })}
        <a class="menu-item" href="${root}/">${icon("back")}${t("menu-home")}</a>
      </div>`;
    },
  );
}
