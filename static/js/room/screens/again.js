// Another evening in the same room, of either game.

import { html } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { mainButton } from "../../ui/controls.js";
import { areYouSure } from "../../ui/dialog.js";
import { sentence } from "../../ui/text.js";
import { TITLES } from "../games.js";

/** @import { Context, View } from "../board.js" */

/** @param {View} view */
export function otherGame(view) {
  const games = Object.keys(TITLES);
  return games[(games.indexOf(view.game) + 1) % games.length];
}

/** @param {Context} ctx */
export async function switchGame(ctx) {
  const game = otherGame(ctx.view);
  const consequence = "These standings become final. Everyone keeps their seat.";
  if (
    ctx.view.phase !== "playing" ||
    (await areYouSure(`Switch to ${TITLES[game]}?`, consequence, "Switch"))
  ) {
    ctx.send("new_game", { game }, ctx.view.host);
  }
}

/** @param {Context} ctx */
export function again(ctx) {
  const { view } = ctx;
  if (!ctx.isHost) {
    return html`<div class="again"><p class="waiting">${sentence(`${ctx.name(view.host)} picks what comes next`)}</p></div>`;
  }
  return html`<div class="again">
    <button class="button" @click=${() => switchGame(ctx)}>${icon("swap")} ${sentence(`Switch to ${TITLES[otherGame(view)]}`)}</button>
    ${mainButton({ label: "Play again", ready: !ctx.busy, onClick: () => ctx.send("new_game", { game: view.game }, view.host) })}
  </div>`;
}
