// Beside the replay: the game's chart with the present moment marked, a link to it, and the dice check.

import { checkButton } from "../../fair-dice/button.js";
import { guard, html } from "../../lit.js";
import { currentInvitation, shareLink } from "../../room/screens/invite.js";
import { icon } from "../../ui/art.js";
import { onLanguage } from "../../ui/catalogue.js";
import { lineChart } from "../../ui/chart.js";
import { openDialog } from "../../ui/dialog.js";
import { mute, muted } from "../../ui/sound.js";
import { rich, t } from "../../ui/words.js";
import { momentUrl } from "./archive.js";

/** @import { Context, Frame } from "../../room/board.js" */
/** @import { Player } from "./player.js" */
/** @typedef {ReturnType<typeof import("./archive.js").numbering>} Numbering */

/** @type {WeakMap<Frame[], import("../../ui/chart.js").Chart>} */
let charts = new WeakMap();
onLanguage(() => {
  charts = new WeakMap();
});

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

/** @param {Context} ctx @param {number} race @param {Numbering} called @param {Player} player */
function openLink(ctx, race, called, player) {
  player.pause();
  const { seq } = player.frames[player.index];
  openDialog(
    () => t("replay-link"),
    () =>
      shareLink(
        { url: momentUrl(race, seq, currentInvitation(ctx).url), shareable: false },
        t("replay-link-opens", { ...called, move: player.index }),
      ),
  );
}

/** @param {Context} ctx @param {Player} player @param {number} race @param {Numbering} called */
export function side(ctx, player, race, called) {
  // Asked for now, so that the link is right from the moment that it shows.
  currentInvitation(ctx);
  const flipSound = () => {
    mute(!muted());
    ctx.redraw();
  };
  const readOut = () =>
    openDialog(
      () => t("replay-board"),
      () => ctx.board.readOut(ctx).map((line) => html`<p>${line}</p>`),
    );
  return html`<div class="panel">${chart(ctx, player)}</div>
    <div class="replay-tools">
      <button class="button" @click=${() => openLink(ctx, race, called, player)}>${icon("link")} ${t("replay-link")}</button>
      ${checkButton(ctx)}${ctx.board.replayTools?.(ctx, player.frames[player.last].view)}
      <button class="button" @click=${readOut}>${icon("eye")} ${t("replay-read")}</button>
      <button class="button" aria-pressed=${muted()} @click=${flipSound}>${icon("muted")} ${t("replay-mute")}</button>
    </div>
    <ul class="muted replay-keys" aria-label=${t("replay-keys")}>
      <li>${rich("replay-key-play")}</li>
      <li>${rich("replay-key-step")}</li>
      <li>${rich("replay-key-ends")}</li>
    </ul>`;
}
