// A preset, a ready field or a file replaces what the host made by hand. Until the next edit, that can be undone.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { recall, remember } from "../../ui/memory.js";
import { announce } from "../../ui/notices.js";
import { sentence } from "../../ui/text.js";
import { sentences, t } from "../../ui/words.js";

/** @import { Context } from "../board.js" */
/** @typedef {Partial<Context["options"]>} Options */
/** @typedef {{code: string, was: Options | null, now: Options}} Replaced `was` is null if nobody had made it */

/** Replacements on their way. The next one, however quick, must not take them for handiwork. */
const newTraffic = () => ({ pending: 0 });

/** @param {Context} ctx */
const key = (ctx) => `replaced:${ctx.view.game}`;

/** @param {Options} options @param {string} name */
const textOf = (options, name) => JSON.stringify(options[/** @type {keyof Options} */ (name)]);

/** @param {Options} one @param {Options} other @param {string[]} names */
const agree = (one, other, names) => names.every((name) => textOf(one, name) === textOf(other, name));

/** The last replacement, unless the host has worked on it since. @param {Context} ctx */
function untouched(ctx) {
  const last = recall(key(ctx), /** @type {Replaced | null} */ (null));
  if (last?.code !== ctx.view.code) return null;
  return ctx.keep(newTraffic).pending || agree(last.now, ctx.view.options, ctx.board.handiwork.parts)
    ? last
    : null;
}

/** @param {Context} ctx */
export function canUndoReplacing(ctx) {
  const was = ctx.isHost && untouched(ctx)?.was;
  return Boolean(was && !agree(was, ctx.view.options, ctx.board.handiwork.parts));
}

/** What does not fit this room is taken too, to be mended on screen. @param {Context} ctx @param {Options} changes */
export async function replaceSetUp(ctx, changes) {
  const { code, game, options } = ctx.view;
  const [place, { isStock }] = [key(ctx), ctx.board.handiwork];
  const { was } = untouched(ctx) ?? { was: isStock(ctx.options) ? null : ctx.options };
  remember(place, { code, was, now: options });
  ctx.keep(newTraffic).pending++;
  await ctx.configure(changes, { anyway: true });
  ctx.keep(newTraffic).pending--;
  remember(place, { code, was, now: ctx.view.options });
  if (canUndoReplacing(ctx)) announce(sentences(t("replaced", { game }), t("replaced-how")));
  ctx.redraw();
}

/** Other options that the host has changed since stay as they are. @param {Context} ctx */
async function undo(ctx) {
  const last = untouched(ctx);
  if (!last?.was) return;
  const kept = Object.entries(ctx.options).filter(([name]) => !agree(last.now, ctx.options, [name]));
  if (await ctx.configure({ ...last.was, ...Object.fromEntries(kept) }, { anyway: true }))
    remember(key(ctx), null);
}

/** @param {Context} ctx */
export const undoReplacingButton = (ctx) =>
  html`<button class="button" aria-description=${t("replaced-undo", { game: ctx.view.game })} @click=${() => undo(ctx)}>
    ${icon("replay")} ${t("undo")}
  </button>`;

/** @param {Context} ctx */
export const replacedNotice = (ctx) =>
  canUndoReplacing(ctx)
    ? html`<p class="control">${sentence(t("replaced", { game: ctx.view.game }))}${undoReplacingButton(ctx)}</p>`
    : nothing;
