// The next race, as everyone sees it while the host sets it up.

import { html, nothing } from "../../lit.js";
import { onDemand } from "../../room/lazy.js";
import { optionStepper, optionSwitch } from "../../room/widgets/options.js";
import { icon } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";
import { figure, t } from "../../ui/words.js";
import { viewport } from "../board/viewport.js";
import { fieldName } from "../words/words.js";
import { layout } from "./layout.js";
import { notices } from "./notices.js";
import { lineUps, teams } from "./teams.js";

/** @import { Ctx, Preview } from "../types.js" */

/** The default's, and Family's. */
const STOCK_ROWS = [24, 16];
const CARS_EACH = [null, 1, 2, 3, 4, 5, 6];

/** Only a host needs the editor, so guests never load it. @param {Ctx} ctx */
const openEditor = async (ctx) => (await onDemand(() => import("./editor.js")))?.openEditor(ctx);

/** @type {import("../../room/board.js").Board<Ctx>["handiwork"]} */
export const handiwork = {
  parts: ["rows", "lanes", "laps", "blocks"],
  isStock: ({ rows, lanes, laps, blocks }) => STOCK_ROWS.includes(rows) && laps === 1 && !lanes && !blocks,
  // Family takes the blocks away, and the editor set the lanes for their sake.
  withPreset: { family: { lanes: null } },
};

/** @param {Ctx} ctx */
export function preview(ctx) {
  /** @type {Preview | null} */
  const next = ctx.view.preview;
  if (!next) return nothing;
  const name = fieldName(next.field, next.blocks.length);
  const onTap = ctx.isHost ? () => openEditor(ctx) : undefined;
  return html`<div class="loop-preview stack ${ctx.mode === "tv" ? "brief" : ""}">
    ${viewport({ field: next.field, label: t("lr-next-field"), draw: (oval) => layout(oval, next), onTap })}
    <div class="loop-summary">
      <p>${sentence(t("lr-summary", { field: name, cars: next.cars }))}</p>
      ${onTap ? html`<button class="button" @click=${onTap}>${icon("options")} ${t("lr-edit")}</button>` : nothing}
    </div>
    ${lineUps(ctx)}${notices(ctx)}
  </div>`;
}

/** @param {Ctx} ctx */
export function options(ctx) {
  if (!ctx.view.preview) return nothing;
  return html`${optionStepper(ctx, "cars_per_player", {
    label: t("lr-cars-each"),
    hint: t("lr-cars-each-hint"),
    values: CARS_EACH,
    format: (cars) => (cars ? figure(cars) : t("lr-auto")),
  })}
    ${optionSwitch(ctx, "last_first", {
      label: t("lr-last-first"),
      hint: t("lr-last-first-hint"),
    })}
    ${teams(ctx)}`;
}

/** Between races the preview is out of sight, so its problem is shown by the button. @param {Ctx} ctx */
export const beforeStart = (ctx) => (ctx.view.table && ctx.view.preview?.problem ? notices(ctx) : nothing);
