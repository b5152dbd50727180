// Taking back a mistyped roll of real dice.

import { html } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { areYouSure } from "../../ui/dialog.js";
import { t } from "../../ui/words.js";

/** @import { Ctx } from "../types.js" */

/** What goes with the last roll, as a message's parameters. @param {Ctx} ctx */
export function reversed(ctx) {
  const dealings = (ctx.view.undo?.also ?? []).map(({ what, seats }) => {
    const [from, to] = seats.map(ctx.name);
    if (what === "trade") return t("qm-dealing-trade", { from, to });
    return t(what === "bump" ? "qm-dealing-bump" : "qm-dealing-tow", { name: from });
  });
  return { dealings, count: dealings.length };
}

/** With nothing to undo it asks all the same, and the refusal says why not. @param {Ctx} ctx */
async function undoRoll(ctx) {
  const { turn } = ctx.view.table;
  const also = reversed(ctx);
  if (
    also.count &&
    !(await areYouSure(
      () => t("qm-undo-ask"),
      () => t("qm-undo-also", reversed(ctx)),
      () => t("qm-undo-yes"),
    ))
  )
    return;
  ctx.send("undo_roll", { turn, also: also.count }, ctx.view.host);
}

/** @param {Ctx} ctx */
export const undoButton = (ctx) =>
  html`<button class="button qm-undo" aria-label=${t("qm-undo-roll")} aria-disabled=${ctx.busy || !ctx.view.undo}
    @click=${() => ctx.busy || undoRoll(ctx)}>${icon("replay")}<small>${t("qm-undo-brief")}</small></button>`;
