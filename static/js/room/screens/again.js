// Another evening in the same room, of either game.

import { html } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { mainButton } from "../../ui/controls.js";
import { areYouSure } from "../../ui/dialog.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { GAMES, titleOf } from "../games.js";

/** @import { Context, View } from "../board.js" */

/** @param {View} view */
const otherGame = (view) => GAMES[(GAMES.indexOf(view.game) + 1) % GAMES.length];

/** @param {View} view */
export const switchLabel = (view) => t("switch-game", { title: titleOf(otherGame(view)) });

/** @param {Context} ctx */
export async function switchGame(ctx) {
  const game = otherGame(ctx.view);
  const sure = () =>
    areYouSure(
      () => t("switch-game-sure", { title: titleOf(game) }),
      () => t("switch-game-final"),
      () => t("switch-game-yes"),
    );
  if (ctx.view.phase !== "playing" || (await sure())) ctx.send("new_game", { game }, ctx.view.host);
}

/** @param {Context} ctx */
export function again(ctx) {
  const { view } = ctx;
  if (!ctx.isHost) {
    return html`<div class="again"><p class="waiting">${sentence(t("host-picks-next", { host: ctx.name(view.host) }))}</p></div>`;
  }
  return html`<div class="again">
    <button class="button" @click=${() => switchGame(ctx)}>${icon("swap")} ${sentence(switchLabel(view))}</button>
    ${mainButton({ label: t("play-again"), ready: !ctx.busy, onClick: () => ctx.send("new_game", { game: view.game }, view.host) })}
  </div>`;
}
