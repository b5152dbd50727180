// The host's field editor. Every change goes straight to the room, so that everyone sees it live.

import { html, nothing, svg } from "../../lit.js";
import { canUndoReplacing, replaceSetUp, undoReplacingButton } from "../../room/widgets/replacing.js";
import { api } from "../../ui/api.js";
import { icon, picture } from "../../ui/art.js";
import { choice, stepper } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { announce, toast } from "../../ui/notices.js";
import { sentence } from "../../ui/text.js";
import { said, sentences, t } from "../../ui/words.js";
import { BLOCK_ART } from "../board/pieces.js";
import { viewport } from "../board/viewport.js";
import { arrow } from "../controls/keys.js";
import { blockName, rowOf } from "../words/words.js";
import { loadButton, printUrl, save } from "./files.js";
import { asShown, fitted, layout } from "./layout.js";
import { notices } from "./notices.js";

/** @import { Oval } from "../board/oval.js" */
/** @import { Block, Catalogue, Changes, Ctx, Field, Kind, Notice, Spot } from "../types.js" */

export const styles = ["loop-race/editor.css"];
export const words = ["loop-editor", "loop-fields"];

const ROWS_PER_SCATTERED_BLOCK = 5;

const newBench = () => ({
  tool: /** @type {Kind} */ ("still"),
  /** The keyboard's place on the field. */
  cursor: /** @type {Spot} */ ({ distance: 1, lane: 0 }),
  /** Why the last change was refused. */
  refused: /** @type {Notice | null} */ (null),
});

/** @param {Ctx} ctx @returns {Block[]} */
const blocksNow = (ctx) => ctx.options.blocks ?? ctx.view.preview.blocks;

/** @param {Ctx} ctx @param {Changes} changes */
async function apply(ctx, changes) {
  const bench = ctx.keep(newBench);
  bench.refused = null;
  if (await ctx.configure(changes)) return;
  // A refusal is only a sentence; the same options, previewed, give the row to mark.
  const { rows, lanes, laps, blocks, cars_per_player } = { ...ctx.options, ...changes };
  const { cars, cars_per_player: each } = ctx.view.preview;
  const trial = { options: { rows, lanes, laps, blocks, cars_per_player }, players: cars / each };
  bench.refused = (await api("/games/loop-race/preview", trial).catch(() => null))?.problem ?? null;
  ctx.redraw();
}

/** @param {Ctx} ctx @param {Changes} changes */
function replace(ctx, changes) {
  ctx.keep(newBench).refused = null;
  replaceSetUp(ctx, changes);
}

/** On a phone the field is out of sight just then, so blocks that go are named. @param {Ctx} ctx @param {Changes} changes */
function resize(ctx, changes) {
  const kept = fitted(ctx, asShown(ctx, changes));
  const lost = kept.blocks ? blocksNow(ctx).length - kept.blocks.length : 0;
  if (lost) toast(t("lr-ed-fell-off", { n: lost }), "news");
  (lost || canUndoReplacing(ctx) ? replace : apply)(ctx, kept);
}

/** Puts down the chosen kind of block, or takes away the one that is there. @param {Ctx} ctx @param {Spot} spot */
function toggleBlock(ctx, { distance: row, lane }) {
  const bench = ctx.keep(newBench);
  bench.cursor = { distance: row, lane };
  const others = blocksNow(ctx).filter((block) => block.row !== row || block.lane !== lane);
  const adding = others.length === blocksNow(ctx).length;
  if (adding && ctx.view.preview.grid.includes(row)) {
    bench.refused = { code: "block_on_grid", message: "", row, key: "lr-ed-on-grid", params: {} };
    announce(said(bench.refused));
    return ctx.redraw();
  }
  const blocks = others.map((block) => ({ row: block.row, lane: block.lane, kind: block.kind }));
  apply(ctx, asShown(ctx, { blocks: adding ? [...blocks, { row, lane, kind: bench.tool }] : blocks }));
  announce(adding ? blockName({ row, lane, kind: bench.tool }) : t("lr-ed-removed"));
}

/** One block in each stretch of the road, never two in neighbouring rows. @param {Ctx} ctx */
function scatter(ctx) {
  const { field, grid } = ctx.view.preview;
  const below = (/** @type {number} */ bound) => Math.floor(Math.random() * bound);
  const stretches = Math.max(1, Math.floor((field.rows - grid.length) / ROWS_PER_SCATTERED_BLOCK));
  const blocks = Array.from({ length: stretches }, (_, stretch) => ({
    row: stretch * ROWS_PER_SCATTERED_BLOCK + 2 + below(ROWS_PER_SCATTERED_BLOCK - 1),
    lane: below(field.lanes),
    kind: ctx.keep(newBench).tool,
  }));
  replace(ctx, fitted(ctx, asShown(ctx, { blocks })));
}

/** @param {Ctx} ctx @param {KeyboardEvent} event */
function onKey(ctx, event) {
  const bench = ctx.keep(newBench);
  if (/** @type {Element} */ (event.target).closest("button")) return;
  const { field } = ctx.view.preview;
  const way = arrow(event.key, field);
  if (way) {
    const lane = Math.min(Math.max(bench.cursor.lane + way[1], 0), field.lanes - 1);
    bench.cursor = { distance: rowOf(field, bench.cursor.distance + way[0]), lane };
    const block = blocksNow(ctx).find((each) => each.row === bench.cursor.distance && each.lane === lane);
    announce(block ? blockName(block) : t("lr-ed-spot", { row: bench.cursor.distance, lane }));
    ctx.redraw();
  } else if (event.key === "Enter" || event.key === " ") toggleBlock(ctx, bench.cursor);
  else return;
  event.preventDefault();
}

/** @param {Ctx} ctx */
function canvas(ctx) {
  const bench = ctx.keep(newBench);
  const next = ctx.view.preview;
  const spots = (/** @type {Oval} */ oval) =>
    oval.spots.map(
      ({ distance, lane }) => svg`<path class="loop-slot" data-row=${distance} data-lane=${lane}
        d=${oval.outline(distance, lane)}></path>`,
    );
  return html`<div class="loop-canvas" role="application" aria-label=${t("lr-ed-canvas")} @keydown=${(/** @type {KeyboardEvent} */ event) => onKey(ctx, event)}>
    ${viewport({
      field: next.field,
      label: t("lr-ed-keys"),
      draw: (oval) => svg`${layout(oval, next, bench.refused)}${spots(oval)}
        <path class="loop-cursor" d=${oval.outline(bench.cursor.distance, bench.cursor.lane, 2)}></path>`,
      onTap(_point, _oval, { target }) {
        const { row, lane } = /** @type {SVGElement} */ (target).dataset;
        if (row) toggleBlock(ctx, { distance: Number(row), lane: Number(lane) });
      },
      zoomable: true,
    })}
    ${bench.refused ? html`<p class="problem">${sentence(said(bench.refused))}</p>` : nothing}
  </div>`;
}

/** @param {Ctx} ctx */
function tools(ctx) {
  const bench = ctx.keep(newBench);
  const button = (/** @type {Kind} */ kind) => {
    const pick = () => {
      bench.tool = kind;
      ctx.redraw();
    };
    return html`<button class="button" aria-pressed=${kind === bench.tool} @click=${pick}>${picture(BLOCK_ART[kind])}${t(`lr-block-${kind}`)}</button>`;
  };
  const advice = sentences(t("lr-ed-tap"), t(`lr-ed-${bench.tool}`));
  return html`<div class="loop-tools" role="group" aria-label=${t("lr-ed-kinds")}>
      ${/** @type {Kind[]} */ (Object.keys(BLOCK_ART)).map(button)}
    </div>
    <p class="muted">${sentence(advice)}</p>
    <div class="row even">
      <button class="button" @click=${() => scatter(ctx)}>${icon("dice")} ${t("lr-ed-scatter")}</button>
      <button class="button" @click=${() => replace(ctx, asShown(ctx, { blocks: [] }))}>${icon("close")} ${t("lr-ed-clear")}</button>
    </div>`;
}

/** @param {Ctx} ctx @param {Catalogue} catalogue */
function shape(ctx, { limits }) {
  /** @template {keyof Field} Name @param {Name} name */
  const bound = (name) => ({
    value: ctx.options[name] ?? ctx.view.preview.field[name],
    onChange: (/** @type {unknown} */ value) => resize(ctx, { [name]: value }),
  });
  const size = (/** @type {"rows" | "lanes" | "laps"} */ name) => {
    const [min, max] = limits[name];
    return stepper({ label: t(`lr-ed-${name}`), hint: t(`lr-ed-${name}-hint`), min, max, ...bound(name) });
  };
  const choices = [
    { value: "counterclockwise", label: t("lr-counterclockwise") },
    { value: "clockwise", label: t("lr-clockwise") },
  ];
  return html`<div>
    ${size("rows")}${size("lanes")}${size("laps")}
    ${choice({ label: t("lr-direction"), hint: t("lr-ed-direction-hint"), choices, ...bound("direction") })}
  </div>`;
}

/** @param {Ctx} ctx @param {Catalogue} catalogue */
function readyFields(ctx, { fields }) {
  const isOn = (/** @type {object} */ options) =>
    Object.entries(options).every(
      ([name, value]) =>
        JSON.stringify(value) === JSON.stringify(ctx.options[/** @type {keyof Changes} */ (name)]),
    );
  const chosen = fields.find(({ options }) => isOn(options));
  const about = t(chosen ? `lr-about-${chosen.id}` : "lr-ed-ready-hint");
  return html`<div class="loop-ready" role="group" aria-label=${t("lr-ed-ready")}>
      ${fields.map(
        ({ id, options }) =>
          html`<button class="button" aria-pressed=${isOn(options)} @click=${() => replace(ctx, options)}>${t(`lr-ready-${id}`)}</button>`,
      )}
    </div>
    <p class="muted">${sentence(about)}</p>`;
}

/** On a phone the button is below the field, where any block that does not fit is marked. @param {Ctx} ctx @param {Changes} options */
function loaded(ctx, options) {
  replace(ctx, options);
  document.querySelector(".loop-canvas")?.scrollIntoView({ block: "start" });
}

/** On a phone the field's size is below the fold. */
const showShape = () => document.querySelector(".loop-shape")?.scrollIntoView({ block: "end" });

/** @param {Ctx} ctx @param {Catalogue} catalogue @param {() => void} close */
const editor = (ctx, catalogue, close) =>
  html`<div class="loop-editor">
    <div class="loop-whole-row">${readyFields(ctx, catalogue)}</div>
    <div class="stack">
      ${canvas(ctx)}
      ${notices(ctx)}${tools(ctx)}
    </div>
    <div class="stack loop-shape">
      ${shape(ctx, catalogue)}
      <div class="row even">
        <button class="button" @click=${() => save(ctx.view.preview)}>${icon("download")} ${t("lr-ed-save")}</button>
        ${loadButton((options) => loaded(ctx, options))}
        <a class="button" href=${printUrl(ctx.view.preview)} target="_blank">${icon("print")} ${t("lr-ed-print")}</a>
      </div>
    </div>
  </div>
  <div class="row even loop-done">
    <button class="button" ?hidden=${canUndoReplacing(ctx)} @click=${showShape}>${icon("down")} ${t("lr-ed-size")}</button>
    ${canUndoReplacing(ctx) ? undoReplacingButton(ctx) : nothing}
    <button class="button solid" @click=${close}>${icon("check")} ${t("done")}</button>
  </div>`;

/** @param {Ctx} ctx */
export async function openEditor(ctx) {
  try {
    const { catalogue } = (await api("/games"))["loop-race"];
    const open = () => ctx.view.game === "loop-race" && ctx.view.preview && ctx.isHost;
    ctx.keep(newBench).refused = null;
    openDialog(
      () => t("lr-ed-title"),
      (close) => (open() ? editor(ctx, catalogue, close) : close()),
      { wide: true },
    );
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}
