// The field before one move, with the spot that was taken and the better one.

import { html, nothing, svg } from "../../../lit.js";
import { t } from "../../../ui/words.js";
import { wayAlong } from "../../board/marks.js";
import { blocks, carOf, drawCar } from "../../board/pieces.js";
import { viewport } from "../../board/viewport.js";

/** @import { Oval } from "../../board/oval.js" */
/** @import { Ctx, Spot } from "../../types.js" */
/** @import { Move } from "./telling.js" */
/** @typedef {"better" | "worse" | "taken"} Verdict */

/** In a box 24 across, so that colour never stands alone. @type {Record<Verdict, string>} */
const SIGNS = { better: "M-7 0l5 5 9-10", worse: "M-6-6l12 12m0-12l-12 12", taken: "M0 0h0" };

/** @param {Oval} oval @param {Verdict} verdict @param {Spot} spot */
const marked = (oval, verdict, { distance, lane }) =>
  svg`<g class="coach-mark ${verdict}">
    <path class="coach-spot" d=${oval.outline(distance, lane, 2)}></path>
    <path class="coach-sign" d=${SIGNS[verdict]} transform="translate(${oval.xy(distance, lane)}) scale(${oval.spotSize / 30})"></path>
  </g>`;

/** @param {Oval} oval @param {Verdict} verdict @param {Spot | undefined} from @param {string | null} path */
function way(oval, verdict, from, path) {
  if (!from || !path) return nothing;
  const dots = wayAlong(from, path).map(({ distance, lane }) => oval.xy(distance, lane));
  return svg`<path class="coach-way ${verdict}" d="M${dots.join("L")}"></path>`;
}

/** @param {Ctx} ctx @param {Verdict} verdict @param {Spot} spot */
function key(ctx, verdict, { distance, lane }) {
  const { rows } = ctx.view.table.field;
  return html`<li class="coach-mark ${verdict}">
    <svg viewBox="-12 -12 24 24" aria-hidden="true">
      <rect class="coach-spot" x="-11" y="-11" width="22" height="22" rx="4"></rect><path class="coach-sign" d=${SIGNS[verdict]}></path>
    </svg>
    ${t(verdict === "better" ? "co-better" : "co-taken")}
    <span class="spoken">${t("co-spot", { row: ((distance % rows) + rows) % rows, lane })}</span>
  </li>`;
}

/** @param {Ctx} ctx @param {Move} move */
export function scene(ctx, { seq, car, to, better, why, scene: before }) {
  if (!before) return nothing;
  /** @type {Spot | undefined} */
  const from = before.cars[car];
  const taken = better ? "worse" : "taken";
  const draw = (/** @type {Oval} */ oval) => svg`<g aria-hidden="true" translate="no">
    ${from ? svg`<path class="loop-here" d=${oval.outline(from.distance, from.lane, 2)}></path>` : nothing}
    ${way(oval, taken, from, before.path)}${way(oval, "better", from, before.better_path)}
    ${blocks(oval, before.blocks)}
    ${Object.entries(before.cars).map(([id, spot]) => drawCar(oval, { ...carOf(ctx, id), ...spot }, ctx))}
    ${marked(oval, taken, to)}${better ? marked(oval, "better", better) : nothing}
  </g>`;
  const spots = [from, to, better, before.cars[why?.params.car ?? ""]].flatMap((spot) => spot ?? []);
  return html`<div class="coach-board">
      ${viewport({ field: ctx.view.table.field, label: t("co-board"), draw, follow: { cue: seq, spots, shot: "pack" }, zoomable: true })}
    </div>
    <ul class="coach-key">${key(ctx, taken, to)}${better ? key(ctx, "better", better) : nothing}</ul>`;
}
