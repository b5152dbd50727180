// How to join, large enough to scan from the sofa.

import { html, nothing } from "../../lit.js";
import { drivers } from "../../room/widgets/seat.js";
import { api } from "../../ui/api.js";
import { code, spellCode } from "../../ui/page.js";
import { sentence } from "../../ui/text.js";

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
  if (view.locked) return "Scan to watch";
  if (freeSeats(view)) return "Scan to join";
  return view.options.queue ? "Scan to queue" : "Scan to watch";
}

const LOCAL_ONLY = html`<p class="tv-caution">
  Phones cannot use this address. Start the server with <code translate="no">--lan</code>, or give it
  <code translate="no">--public-url</code>.
</p>`;

/** @param {Context} ctx */
export function invitation({ view }) {
  const site = link?.url.replace(/^https?:\/\/|\/r\/\w+$/g, "");
  const square = html`<img class="tv-qr" src=${link?.qr ?? nothing} alt="QR code of the link">`;
  return html`<section class="panel kerb tv-invitation" aria-label="Invitation">
    <h2>${sentence(link?.shareable ? call(view) : "Room code")}</h2>
    ${link && (link.shareable ? square : nothing)}
    <p class="display tv-code" translate="no">${spellCode(code)}</p>
    ${link && (link.shareable ? html`<p class="muted" translate="no">${site}</p>` : LOCAL_ONLY)}
  </section>`;
}
