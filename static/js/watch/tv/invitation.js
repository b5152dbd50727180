// How to join, large enough to scan from the sofa.

import { html, nothing } from "../../lit.js";
import { drivers } from "../../room/widgets/seat.js";
import { api } from "../../ui/api.js";
import { code, spellCode } from "../../ui/page.js";
import { sentence } from "../../ui/text.js";
import { rich, t } from "../../ui/words.js";

/** @import { Context, View } from "../../room/board.js" */

/** @type {import("../../contract.js").Invite | null} */
let link = null;

/** At each connection, since a server that has restarted may have another address. @param {Context} ctx */
export async function fetchInvitation(ctx) {
  link = await api(`/rooms/${code}/invite`).catch(() => link);
  ctx.redraw();
}

/** @param {View} view */
export const freeSeats = (view) => Math.max(0, view.options.max_players - drivers(view).length);

/** @param {View} view */
function call(view) {
  if (view.options.bet_time) return t("tv-scan-play");
  if (view.locked) return t("tv-scan-watch");
  if (freeSeats(view)) return t("tv-scan-join");
  return t(view.options.queue ? "tv-scan-queue" : "tv-scan-watch");
}

/** @param {string} name */
const flag = (name) => html`<code translate="no" dir="ltr">${name}</code>`;

const localOnly = () =>
  html`<p class="tv-caution">${rich("tv-local-only", { lan: flag("--lan"), url: flag("--public-url") })}</p>`;

/** @param {Context} ctx */
export function invitation({ view }) {
  if (view.options.hide_code) return nothing;
  const site = link?.url.replace(/^https?:\/\/|\/r\/\w+$/g, "");
  const square = html`<img class="tv-qr" src=${link?.qr ?? nothing} alt=${t("tv-qr")}>`;
  return html`<section class="panel kerb tv-invitation" aria-label=${t("tv-invitation")}>
    <h2>${sentence(link?.shareable ? call(view) : t("tv-code"))}</h2>
    ${link && (link.shareable ? square : nothing)}
    <p class="display tv-code" translate="no">${spellCode(code)}</p>
    ${link && (link.shareable ? html`<p class="muted" translate="no">${site}</p>` : localOnly())}
  </section>`;
}
