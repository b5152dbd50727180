// For a device that has had a seat here: why it is gone, and the way back to it.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { mainButton } from "../../ui/controls.js";
import { toast } from "../../ui/notices.js";
import { code } from "../../ui/page.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { keepKeys, keysOf } from "../keys.js";
import { isNight } from "../night.js";
import { useToken } from "../seats.js";
import { fetchStanding, forgetStanding, standingOf } from "./standing.js";

/** @import { Context } from "../board.js" */

/** @type {string[]} */
export const styles = [];
export const words = ["seat"];

let returning = false;

/** @param {string} token */
function takeUp(token) {
  forgetStanding(token);
  keepKeys(code, { former: keysOf(code).former?.filter((other) => other !== token) });
  return useToken(token);
}

/** Newest first; null while the server is being asked. @param {Context} ctx */
function formerSeats(ctx) {
  const { seats, gone } = ctx.view;
  const leavers = [...seats, ...gone].flatMap(({ id, left }) => (left ? [id] : [])).sort();
  const found = (keysOf(code).former ?? []).map((token) => ({
    token,
    standing: standingOf(ctx, token, `left: ${leavers}`),
  }));
  if (found.some(({ standing }) => standing === undefined)) return null;
  // Its player has come back on another device, and so on this one too.
  for (const { token, standing } of found) if (standing?.state === "seated") takeUp(token);
  return found;
}

/** @param {Context} ctx @param {string} token @param {() => void} [done] */
async function comeBack(ctx, token, done) {
  returning = true;
  ctx.redraw();
  try {
    await fetchStanding(token, "return");
    await takeUp(token);
    done?.();
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
  returning = false;
  ctx.redraw();
}

/** A button for each seat that can be taken up again. @param {Context} ctx @param {() => void} [done] */
export function waysBack(ctx, done) {
  const open = formerSeats(ctx)?.filter(({ standing }) => standing?.can_return) ?? [];
  if (!open.length) return null;
  const button = (/** @type {(typeof open)[0]} */ { token, standing }) =>
    mainButton({
      label: t("former-back", { who: ctx.name(standing?.seat) }),
      ready: !returning,
      onClick: () => comeBack(ctx, token, done),
    });
  return html`<p>${t("former-score")}</p>${open.map(button)}`;
}

/**
 * What stands in for the invitation, if anything does.
 * @param {Context} ctx @param {unknown} watch the button for that @param {boolean} open whether newcomers get in
 */
export function insteadOfInvitation(ctx, watch, open) {
  const found = formerSeats(ctx);
  if (!found) return html`<p class="waiting">${t("former-looking")}</p>`;
  const back = waysBack(ctx);
  const state = found[0]?.standing?.state;
  // A club's invitation lists its members, which is the way back for a device that was signed out.
  const reason = (state === "kicked" || (state === "revoked" && !ctx.view.club)) && t(`former-${state}`);
  if (keysOf(code).movedOn === found[0]?.token || !(back || reason)) return null;
  const barred = state === "kicked" && isNight(ctx.view.options) && ctx.view.options.door !== "ask";
  const startOver = () => {
    keepKeys(code, { movedOn: found[0].token });
    ctx.redraw();
  };
  return html`<h2>${sentence(back || !reason ? t("former-left") : reason)}</h2>
    ${back ?? html`<p class="muted">${t("former-can-watch")}</p>`}
    ${watch}
    ${open && !barred ? html`<button class="button bare" @click=${startOver}>${icon("plus")} ${t("former-new-seat")}</button>` : nothing}`;
}
