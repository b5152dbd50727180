// A newcomer's side of the door: waiting for the host, or turned away.

import { html, nothing } from "../../lit.js";
import { keepKeys, keysOf } from "../../room/keys.js";
import { askForSeat } from "../../room/seats.js";
import { toast } from "../../ui/notices.js";
import { code } from "../../ui/page.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { ownStands } from "../own.js";

/** @import { Account } from "../../contract.js" */
/** @import { Context } from "../../room/board.js" */

export const styles = ["night/knock.css"];
export const words = ["door"];

/** The request for a seat that is being followed, and whether it has been repeated. */
let knock = { token: "", repeated: false };

/** @param {Context} ctx @param {string} name */
const waiting = (ctx, name) =>
  html`<div class="stack knock" role="status">
    <h2>${t("door-waiting")}</h2>
    <p class="waiting">${sentence(t("door-waiting-for", { host: ctx.name(ctx.view.host), name }))}</p>
    <p class="muted">${t("door-keep-open")}</p>
  </div>`;

/** @param {Context} ctx */
function turnedAway(ctx) {
  const again = () => ownStands(ctx).startAfresh();
  const canAsk = ctx.view.options.door === "ask";
  return html`<div class="stack knock" role="status">
    <h2>${t("door-shut")}</h2>
    <p class="muted">${t("door-can-watch")}</p>
    ${canAsk ? html`<button class="button bare" @click=${again}>${t("door-ask-again")}</button>` : nothing}
  </div>`;
}

/** For someone who is not inside. @param {Context} ctx @param {Account} account */
export const doorstep = (ctx, account) =>
  account.state === "removed" ? turnedAway(ctx) : waiting(ctx, account.name);

/** Stands in for the join form, and repeats the request once the host says yes. @param {Context} ctx @param {() => void} [done] */
export function awaitSeat(ctx, done) {
  const { asking } = keysOf(code);
  if (!asking || !("name" in asking.body)) return nothing;
  const stands = ownStands(ctx);
  if (knock.token !== asking.token) {
    knock = { token: asking.token, repeated: false };
    stands.account = null;
    stands.listen();
  }
  if (stands.account?.state === "in" && !knock.repeated) {
    knock.repeated = true;
    askForSeat(asking.route, asking.body).then(done, (error) => {
      // The form comes back, and the token is still a way in.
      keepKeys(code, { asking: error.inDoubt ? { ...asking, atDoor: false } : undefined });
      toast(error.message);
      ctx.redraw();
    });
  }
  return stands.account ? doorstep(ctx, stands.account) : waiting(ctx, asking.body.name);
}
