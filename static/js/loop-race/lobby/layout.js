// A field before the start: how it is drawn, and how the host changes it.

import { nothing, svg } from "../../lit.js";
import { t } from "../../ui/words.js";
import { widthInEms } from "../board/lettering.js";
import { blocks } from "../board/pieces.js";
import { markRows } from "../board/track.js";

/** @import { Oval } from "../board/oval.js" */
/** @import { Block, Changes, Ctx, Notice, Preview } from "../types.js" */

/** @param {Oval} oval @param {Preview} preview @param {Notice | null} [refused] whose row is marked */
export function layout(oval, preview, refused = null) {
  const { field, misplaced, problem } = preview;
  const shut = (refused ?? (misplaced.length ? null : problem))?.row ?? null;
  const inSight = misplaced.filter(({ row, lane }) => row < field.rows && lane < field.lanes);
  const [first, last] = [t("lr-sign-first"), t("lr-sign-last")];
  const ems = Math.max(7, widthInEms(first), widthInEms(last));
  return svg`${markRows(oval, preview.grid.slice(1), "loop-grid")}
    ${shut === null ? nothing : markRows(oval, [shut], "loop-walls")}
    ${inSight.map(({ row, lane }) => svg`<path class="loop-walls loop-misplaced" d=${oval.outline(row, lane, -2)}></path>`)}
    ${blocks(oval, preview.blocks)}
    <g class="loop-sign" transform="translate(${oval.width / 2} ${oval.height / 2}) rotate(${oval.upright ? -90 : 0})"
      font-size=${Math.min(oval.pitRadius * 0.55, (oval.straight + oval.pitRadius) / ems)}>
      <text y="-.15em">${first}</text><text y=".95em">${last}</text>
    </g>`;
}

/**
 * The default field holds only while its lanes and its blocks are both left alone. So that a change to one
 * does not move the other, that one is set as it stands.
 * @param {Ctx} ctx @param {Changes} changes @returns {Changes}
 */
export function asShown(ctx, changes) {
  const { field, blocks: shown } = ctx.view.preview;
  if (ctx.options.lanes || ctx.options.blocks) return changes;
  if (changes.blocks) return { lanes: field.lanes, ...changes };
  // The usual barrier needs no setting, and then still follows the number of rows.
  const usual = shown.length === 1 && shown[0].lane === 1;
  return changes.lanes && !usual ? { blocks: shown, ...changes } : changes;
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
