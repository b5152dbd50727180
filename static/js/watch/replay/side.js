// Beside the replay: the game's chart with the present moment marked, a link to it, and the dice check.

import { checkButton } from "../../fair-dice/button.js";
import { guard, html } from "../../lit.js";
import { currentInvitation, shareLink } from "../../room/screens/invite.js";
import { icon } from "../../ui/art.js";
import { lineChart } from "../../ui/chart.js";
import { openDialog } from "../../ui/dialog.js";
import { mute, muted } from "../../ui/sound.js";
import { momentUrl } from "./archive.js";

/** @import { Context, Frame } from "../../room/board.js" */
/** @import { Player } from "./player.js" */

/** @type {WeakMap<Frame[], import("../../ui/chart.js").Chart>} */
const charts = new WeakMap();

/** @param {Context} ctx @param {Player} player */
function chart(ctx, player) {
  const { frames, index } = player;
  // Another race's frames arrive before its board does.
  if (ctx.view.game !== frames[0].view.game) return null;
  const plotted = charts.get(frames) ?? ctx.board.replayChart(frames, ctx);
  charts.set(frames, plotted);
  const goThere = (/** @type {MouseEvent & {currentTarget: Element}} */ event) => {
    const axis = event.currentTarget.querySelector(".chart-rule")?.getBoundingClientRect();
    if (axis) player.seek(Math.round(((event.clientX - axis.left) / axis.width) * player.last));
  };
  return html`<div class="replay-chart" @click=${goThere}>
    ${guard([plotted, index], () => lineChart({ ...plotted, cursor: index }))}
  </div>`;
}

/** @param {Context} ctx @param {number} race @param {string} title @param {Player} player */
function openLink(ctx, race, title, player) {
  player.pause();
  const { seq } = player.frames[player.index];
  openDialog("Link to this moment", () =>
    shareLink(
      { url: momentUrl(race, seq, currentInvitation(ctx).url), shareable: false },
      `It opens ${title.toLowerCase()} at move ${player.index}.`,
    ),
  );
}

/** @param {Context} ctx @param {Player} player @param {number} race @param {string} title its name on screen */
export function side(ctx, player, race, title) {
  // Asked for now, so that the link is right from the moment that it shows.
  currentInvitation(ctx);
  const flipSound = () => {
    mute(!muted());
    ctx.redraw();
  };
  const readOut = () =>
    openDialog("The board", () => ctx.board.readOut(ctx).map((line) => html`<p>${line}</p>`));
  return html`<div class="panel">${chart(ctx, player)}</div>
    <div class="replay-tools">
      <button class="button" @click=${() => openLink(ctx, race, title, player)}>${icon("link")} Link to this moment</button>
      ${checkButton(ctx)}
      <button class="button" @click=${readOut}>${icon("eye")} Read the board</button>
      <button class="button" aria-pressed=${muted()} @click=${flipSound}>${icon("muted")} Mute</button>
    </div>
    <ul class="muted replay-keys" aria-label="Keys">
      <li><kbd>Space</kbd> plays and pauses</li>
      <li><kbd>←</kbd> <kbd>→</kbd> step, by ten with <kbd>Shift</kbd></li>
      <li><kbd>Home</kbd> <kbd>End</kbd> go to the start and the finish</li>
    </ul>`;
}
