// The top bar, and everything that is not the next move.

import { html, nothing } from "../lit.js";
import { titleOf } from "../room/games.js";
import { itemsFor, linkItem } from "../room/screens/menu-item.js";
import { icon } from "../ui/art.js";
import { toggle } from "../ui/controls.js";
import { openDialog, redrawDialogs } from "../ui/dialog.js";
import { languagePicker } from "../ui/language-picker.js";
import { glueWheels, wheelsGlued } from "../ui/motion.js";
import { root } from "../ui/page.js";
import { mute, muted } from "../ui/sound.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";
import { openArchive } from "./archive.js";
import { openLessons } from "./lessons.js";

/** @import { Context } from "../room/board.js" */

/** @param {Context} ctx */
const readBoard = (ctx) =>
  openDialog(
    () => t("pz-read-board"),
    () =>
      html`<ul class="lines">${ctx.board.readOut(ctx).map((line) => html`<li>${sentence(line)}</li>`)}</ul>`,
  );

/** @param {Context} ctx */
function openMenu(ctx) {
  const then = (/** @type {(on: boolean) => void} */ set) => (/** @type {boolean} */ on) => {
    set(on);
    redrawDialogs();
  };
  openDialog(
    () => t("pz-menu"),
    (close) => {
      const item = itemsFor(close);
      return html`<div class="menu-group">
          ${item("clock", t("pz-archive"), openArchive)}
          ${item("flag", t("pz-lessons"), openLessons)}
          ${item("eye", t("pz-read-board"), ctx.view.table ? () => readBoard(ctx) : null)}
          ${linkItem("help", t("game-rules", { title: titleOf("loop-race") }), `${root}/rules/loop-race`)}
        </div>
        <div class="menu-switches">
          ${toggle({ label: t("pz-sound"), value: !muted(), onChange: then((on) => mute(!on)) })}
          ${toggle({ label: t("pz-glue"), hint: t("pz-glue-hint"), value: wheelsGlued(), onChange: then(glueWheels) })}
        </div>
        <div class="menu-group">${languagePicker({ look: "menu-item" })}</div>`;
    },
  );
}

/** @param {Context} ctx @param {string} title @param {string} aside */
export const topBar = (ctx, title, aside) =>
  html`<a class="button square" href="${root}/" aria-label=${t("pz-home")}>${icon("back")}</a>
    <div class="puzzle-name"><h1>${sentence(title)}</h1>${aside ? html`<small translate="no">${aside}</small>` : nothing}</div>
    <button class="button square" aria-label=${t("pz-archive")} @click=${openArchive}>${icon("clock")}</button>
    <button class="button square" aria-label=${t("pz-menu")} @click=${() => openMenu(ctx)}>${icon("menu")}</button>`;
