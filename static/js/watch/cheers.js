// Reactions, added up in a corner of the top bar, where they cover nothing of the game.

import { html, render, repeat } from "../lit.js";
import { picture } from "../ui/art.js";
import { byId } from "../ui/page.js";
import { figure, t } from "../ui/words.js";

/** @import { Context } from "../room/board.js" */
/** @typedef {import("../contract.js").ReactMessage["reaction"]} Reaction */

export const styles = ["watch/cheers.css"];
export const words = ["cheers"];

/** @type {Reaction[]} */
export const REACTIONS = ["cheer", "laugh", "gasp", "boo", "fire"];

const SHOWN_MS = 3500;
const POP = [{ scale: 1 }, { scale: 1.35, rotate: "-10deg", offset: 0.3 }, { scale: 1 }];

/** A kind's total grows for as long as the crowd keeps it up. @type {Map<Reaction, {total: number, expiry: number}>} */
const tallies = new Map();

// Drawn apart from the page, so that a noisy crowd never redraws the board.
const corner = Object.assign(document.createElement("div"), { className: "cheers" });

/** @param {string} kind */
export const reactionArt = (kind) => picture(`watch/${kind}`);

function draw() {
  const tally = (/** @type {[Reaction, {total: number}]} */ [kind, { total }]) =>
    html`<span role="img" aria-label=${t("cheer-tally", { reaction: t(`cheer-${kind}`), count: total })} data-kind=${kind} translate="no">
      ${reactionArt(kind)}<b ?hidden=${total < 2}>${figure(total, { notation: "compact" })}</b>
    </span>`;
  render(
    repeat(tallies, ([kind]) => kind, tally),
    corner,
  );
  // In a room, this is the one stretch of the top bar with no button in it.
  const gap = document.querySelector(".top-bar .progress")?.getBoundingClientRect();
  if (gap) corner.style.insetInlineEnd = `${document.dir === "rtl" ? gap.left : innerWidth - gap.right}px`;
  if (!corner.isConnected) byId("stands").append(corner);
}

/** @param {Context} ctx @param {Record<string, number>} counts */
export function showCheers(ctx, counts) {
  const kinds = REACTIONS.filter((kind) => counts[kind]);
  for (const kind of kinds) {
    const { total = 0, expiry } = tallies.get(kind) ?? {};
    const fade = () => {
      tallies.delete(kind);
      draw();
    };
    clearTimeout(expiry);
    tallies.set(kind, { total: total + counts[kind], expiry: setTimeout(fade, SHOWN_MS) });
  }
  draw();
  if (ctx.motion)
    for (const kind of kinds) corner.querySelector(`[data-kind=${kind}] img`)?.animate(POP, 350);
}
