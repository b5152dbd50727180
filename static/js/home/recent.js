// This browser's clubs, and the rooms that it has been in.

import { keptClubs } from "../club/kept.js";
import { html, nothing, render } from "../lit.js";
import { titleOf } from "../room/games.js";
import { forgetVisit, visits } from "../room/keys.js";
import { onDemand } from "../room/lazy.js";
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

/** Kept, so that the list changes language with the rest of the page. @type {typeof import("../club/home.js") | null | undefined} */
let clubs;

export async function showRecent() {
  if (keptClubs().length) clubs ??= await onDemand(() => import("../club/home.js"));
  const rooms = visits().filter(({ code }) => !(clubs && keptClubs().some((club) => club.code === code)));
  const list = html`<section class="recent"><h2>${t("home-recent")}</h2><ul>${rooms.map(entry)}</ul></section>`;
  render([clubs?.clubList(showRecent), rooms.length ? list : nothing], byId("recent"));
}
