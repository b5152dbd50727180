// Choosing a colour and a piece.

import { html } from "../../lit.js";
import { art, pieceArt } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { keepDriver } from "../keys.js";

/** @import { Piece } from "../../ui/art.js" */
/** @import { Context } from "../board.js" */

const COLOURS = "Sky Orange Green Pink Sand Blue Amber Violet Lime Berry Ice Silver".split(" ");
/** @type {[Piece, string][]} */
const PIECES = [
  ["car", "Race car"],
  ["coin", "Coin"],
  ["eraser", "Eraser"],
  ["toy", "Toy duck"],
];

/** @param {Context} ctx @param {string} id */
export function openGarage(ctx, id) {
  const dress = async (/** @type {{colour?: number, piece?: Piece}} */ look) => {
    if ((await ctx.send("dress", look, id)) && id === ctx.mine[0]) keepDriver(look);
  };
  openDialog("Colour and piece", (close) => {
    const { colour: worn = 1, piece: driven } = ctx.seat(id) ?? {};
    const swatch = (/** @type {string} */ name, /** @type {number} */ colour) => {
      const taken = colour !== worn && ctx.view.seats.some((seat) => seat.colour === colour);
      return html`<button class="tile" aria-pressed=${colour === worn} ?disabled=${taken} @click=${() => dress({ colour })}>
        ${art("helmet", colour)}${name}
      </button>`;
    };
    return html`
      <div class="tiles swatches" role="group" aria-label="Colour">${COLOURS.map((name, i) => swatch(name, i + 1))}</div>
      <div class="tiles pieces" role="group" aria-label="Piece">
        ${PIECES.map(
          ([
            piece,
            name,
          ]) => html`<button class="tile" aria-pressed=${piece === driven} @click=${() => dress({ piece })}>
            ${pieceArt(piece, worn)}${name}
          </button>`,
        )}
      </div>
      <button class="button solid" @click=${close}>Done</button>`;
  });
}
