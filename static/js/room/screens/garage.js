// Choosing a colour and a piece.

import { html } from "../../lit.js";
import { art, pieceArt } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { t } from "../../ui/words.js";
import { keepDriver } from "../keys.js";

/** @import { Piece } from "../../ui/art.js" */
/** @import { Context } from "../board.js" */

const COLOURS = Array.from({ length: 12 }, (_, n) => n + 1);
/** @type {Piece[]} */
const PIECES = ["car", "coin", "eraser", "toy"];

/** @param {Context} ctx @param {string} id */
export function openGarage(ctx, id) {
  const dress = async (/** @type {{colour?: number, piece?: Piece}} */ look) => {
    if ((await ctx.send("dress", look, id)) && id === ctx.mine[0]) keepDriver(look);
  };
  openDialog(
    () => t("garage"),
    (close) => {
      const { colour: worn = 1, piece: driven } = ctx.seat(id) ?? {};
      const swatch = (/** @type {number} */ colour) => {
        const taken = colour !== worn && ctx.view.seats.some((seat) => seat.colour === colour);
        return html`<button class="tile" aria-pressed=${colour === worn} ?disabled=${taken} @click=${() => dress({ colour })}>
        ${art("helmet", colour)}${t("colour-name", { colour })}
      </button>`;
      };
      return html`
      <div class="tiles swatches" role="group" aria-label=${t("garage-colour")}>${COLOURS.map(swatch)}</div>
      <div class="tiles pieces" role="group" aria-label=${t("garage-piece")}>
        ${PIECES.map(
          (
            piece,
          ) => html`<button class="tile" aria-pressed=${piece === driven} @click=${() => dress({ piece })}>
            ${pieceArt(piece, worn)}${t("piece-name", { piece })}
          </button>`,
        )}
      </div>
      <button class="button solid" @click=${close}>${t("done")}</button>`;
    },
  );
}
