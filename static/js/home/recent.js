// The rooms that this browser has been in.

import { html, nothing, render } from "../lit.js";
import { titleOf } from "../room/games.js";
import { forgetVisit, visits } from "../room/keys.js";
import { icon } from "../ui/art.js";
import { byId, roomUrl, spellCode } from "../ui/page.js";
import { sentence } from "../ui/text.js";
import { commas, isolate, t } from "../ui/words.js";

/** @param {import("../room/keys.js").Visit} visit */
function entry({ code, game, names }) {
  const forget = () => {
    forgetVisit(code);
    showRecent();
  };
  return html`<li class="panel">
    <a href=${roomUrl(code)}>
      <b class="display" translate="no">${spellCode(code)}</b> <b>${sentence(titleOf(game))}</b>
      <span class="muted" translate="no">${commas(names.map(isolate))}</span>
    </a>
    <button class="button square bare" aria-label=${t("home-forget", { code: spellCode(code) })} @click=${forget}>${icon("close")}</button>
  </li>`;
}

export function showRecent() {
  const list = html`<section class="recent"><h2>${t("home-recent")}</h2><ul>${visits().map(entry)}</ul></section>`;
  render(visits().length ? list : nothing, byId("recent"));
}
