// A field before the start: how it is drawn, and how the host changes it.

import { nothing, svg } from "../../lit.js";
import { blocks } from "../board/pieces.js";
import { markRows } from "../board/track.js";

/** @import { Oval } from "../board/oval.js" */
/** @import { Block, Changes, Ctx, Notice, Preview } from "../types.js" */

/** @param {Oval} oval @param {Preview} preview @param {Notice | null} [refused] whose row is marked */
export function layout(oval, preview, refused = null) {
  const { field, misplaced, problem } = preview;
  const shut = (refused ?? (misplaced.length ? null : problem))?.row ?? null;
  const inSight = misplaced.filter(({ row, lane }) => row < field.rows && lane < field.lanes);
  return svg`${markRows(oval, preview.grid.slice(1), "loop-grid")}
    ${shut === null ? nothing : markRows(oval, [shut], "loop-walls")}
    ${inSight.map(({ row, lane }) => svg`<path class="loop-walls loop-misplaced" d=${oval.outline(row, lane, -2)}></path>`)}
    ${blocks(oval, preview.blocks)}
    <g class="loop-sign" transform="translate(${oval.width / 2} ${oval.height / 2}) rotate(${oval.upright ? -90 : 0})"
      font-size=${Math.min(oval.pitRadius * 0.55, (oval.straight + oval.pitRadius) / 7)}>
      <text y="-.15em">First moves 1</text><text y=".95em">Last moves most</text>
    </g>`;
}

/**
 * Changes to the options, less any blocks that they leave off the field or on the grid.
 * @param {Ctx} ctx @param {Changes} changes
 */
export function fitted(ctx, changes) {
  const { field, grid } = ctx.view.preview;
  const { rows, lanes, blocks: all } = { ...ctx.options, ...changes };
  if (!all) return changes;
  const fits = (/** @type {Block} */ { row, lane }) =>
    row <= rows - grid.length && lane < (lanes ?? field.lanes);
  return {
    ...changes,
    blocks: all.filter(fits).map(({ row, lane, kind }) => ({ row, lane, kind })),
  };
}
