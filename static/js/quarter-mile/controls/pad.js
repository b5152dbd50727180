// The row of faces on which real dice are entered.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { announce, toast } from "../../ui/notices.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { die } from "../board/dice.js";
import { whoIs } from "../words/status.js";
import { undoButton } from "./undo.js";

/** @import { Ctx, Dice } from "../types.js" */

const FACES = [1, 2, 3, 4, 5, 6];
/** How long the other half of an overtaken roll may still be on its way. */
const STRAY_MS = 1500;

const newPad = () => ({
  turn: -1,
  /** The face tapped so far, or 0. */
  first: 0,
  /** Whether this turn's roll was sent from here. */
  sent: false,
  /** How many rolls have been typed elsewhere. Each one changes what the faces mean. */
  overtaken: 0,
  strayUntil: 0,
});

/** The host and the roller may both be typing the same roll. @param {ReturnType<typeof newPad>} pad @param {number} turn */
function moveOn(pad, turn) {
  if (!pad.sent) pad.overtaken++;
  const strayUntil = pad.first && turn === pad.turn + 1 ? performance.now() + STRAY_MS : 0;
  Object.assign(pad, { turn, first: 0, sent: false, strayUntil });
}

/** Two taps enter a roll. @param {Ctx} ctx @param {boolean} ready @param {(faces: Dice) => void} roll */
export function dicePad(ctx, ready, roll) {
  const { turn, to_act: roller } = ctx.view.table;
  const pad = ctx.keep(newPad);
  if (turn !== pad.turn) moveOn(pad, turn);
  const { first } = pad;
  const type = (/** @type {number} */ face) => {
    if (performance.now() < pad.strayUntil) {
      pad.strayUntil = 0;
      return toast(t("qm-already-in"), "news");
    }
    Object.assign(pad, { first: first ? 0 : face, sent: Boolean(first && face) });
    if (pad.sent) roll([first, face]);
    else if (face) announce(t("qm-other-die", { face }));
    ctx.redraw();
  };
  const prompt = first ? t("qm-other-die", { face: first }) : t("qm-tap-faces", whoIs(ctx, roller));
  const key = (/** @type {number} */ face) =>
    html`<button class="qm-key" aria-label=${t("qm-face", { face })} aria-pressed=${face === first} aria-disabled=${!ready}
      data-taps="quick" data-meaning=${pad.overtaken} @click=${() => (ready ? type(face) : first && type(0))}>${die(face)}</button>`;
  const clear = html`<button class="button qm-undo" @click=${() => type(0)}>${icon("close")}<small>${t("qm-clear")}</small></button>`;
  return html`<div class="qm-pad" role="group" aria-label=${t("qm-real-dice")}>
    <p>${sentence(prompt)}</p>
    ${FACES.map(key)}${first ? clear : ctx.isHost ? undoButton(ctx) : nothing}
  </div>`;
}
