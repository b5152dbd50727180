// The bar along the top of a room.

import { html, nothing } from "../../lit.js";
import { icon, picture } from "../../ui/art.js";
import { languagePicker } from "../../ui/language-picker.js";
import { root, spellCode } from "../../ui/page.js";
import { mute, muted, playSound } from "../../ui/sound.js";
import { sentence, verbatim } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { titleOf } from "../games.js";
import { progress } from "../widgets/progress.js";
import { chatButton } from "./chat.js";
import { openInvite } from "./invite.js";
import { openMenu } from "./menu.js";

/** @import { Context } from "../board.js" */

/** @param {Context} ctx */
function soundButton(ctx) {
  const flip = () => {
    mute(!muted());
    playSound("tap");
    ctx.redraw();
  };
  return html`<button class="button square roomy" aria-label=${t(muted() ? "unmute" : "mute")} @click=${flip}>
    ${icon(muted() ? "muted" : "sound")}
  </button>`;
}

/** @param {Context} ctx @param {string} screen */
export function topBar(ctx, screen) {
  const { view } = ctx;
  const headline = screen === "race" && ctx.board.headline?.(ctx);
  return html`
    <a class="brand" href="${root}/" aria-label=${t("home-link")}>
      ${picture("flag")}<span class="roomy" translate="no">Schmorter <em>Speedway</em></span>
    </a>
    <h1 class=${headline ? "yields" : ""}>${view.options.title ? verbatim(view.options.title) : sentence(titleOf(view.game))}</h1>
    ${headline ? html`<div class="headline">${headline}</div>` : nothing}
    <p class="progress">${sentence(progress(view))}</p>
    ${ctx.spectators && screen !== "join" ? html`<p class="crowd roomy">${icon("eye")} ${sentence(t("crowd-count", { count: ctx.spectators }))}</p>` : nothing}
    <button class="button bare room-code roomy" @click=${() => openInvite(ctx)}>
      <span class="muted">${t("top-room")}</span> <span class="display" translate="no">${spellCode(view.code)}</span>
    </button>
    <button class="button rules-button" aria-label=${t("rules")} @click=${() => ctx.open("rules")}>
      ${icon("help")}<span class="roomy">${t("rules")}</span>
    </button>
    ${
      screen === "join"
        ? languagePicker({ compact: true })
        : html`${soundButton(ctx)}${chatButton(ctx)}
      <button class="button square" aria-label=${t("menu")} @click=${() => openMenu(ctx)}>${icon("menu")}</button>`
    }`;
}
