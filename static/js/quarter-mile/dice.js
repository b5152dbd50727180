// The two dice, and the row of faces on which real ones are entered.

import { html, nothing, svg } from "../lit.js";
import { isYou } from "../room/widgets/seat.js";
import { icon } from "../ui/art.js";
import { announce, toast } from "../ui/notices.js";
import { sentence } from "../ui/text.js";
import { undoButton } from "./undo.js";
import { rankOf, total } from "./words.js";

/** @import { Ctx } from "./types.js" */

/** Places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const AT_REST = [5, 2];

/** @param {number} face */
export const die = (face) =>
  html`<svg class="qm-die" viewBox="0 0 48 50" aria-hidden="true">
    <rect y="2" width="48" height="48" rx="10"></rect><rect width="48" height="47" rx="10"></rect>
    ${PIPS[face - 1].map((at) => svg`<circle cx=${12.5 + 11.5 * (at % 3)} cy=${12 + 11.5 * Math.floor(at / 3)} r="4.3"></circle>`)}
  </svg>`;

/** @param {Ctx} ctx */
export function dice(ctx) {
  const { last_roll: last, flat_tire: flat, dice: state } = ctx.view.table;
  const sum = last && state !== "tumbling" ? total(last.dice) : null;
  const label = last ? `Last roll: ${last.dice.join(" and ")}` : "Nobody has rolled yet";
  return html`<div class="qm-dice ${flat ? "fallen" : last ? "" : "unrolled"}" role="img" aria-label=${label}>
    ${(last?.dice ?? AT_REST).map(die)}
    <span class="qm-sum"><small>Last roll</small><b translate="no">${sum ?? "–"}${sum && sum > 10 ? html`<i> = ${rankOf(sum)}</i>` : nothing}</b></span>
  </div>`;
}

/** How long the other half of an overtaken roll may still be on its way. */
const STRAY_MS = 1500;

/** The turn that the pad is for, its first face, and whether its roll was sent from here. */
let pad = { turn: -1, first: 0, sent: false };
/** How many rolls have been typed elsewhere. Each one changes what the faces mean. */
let overtaken = 0;
let strayUntil = 0;

/** The host and the roller may both be typing the same roll. @param {number} turn */
function moveOn(turn) {
  if (!pad.sent) overtaken++;
  strayUntil = pad.first && turn === pad.turn + 1 ? performance.now() + STRAY_MS : 0;
  pad = { turn, first: 0, sent: false };
}

/** Two taps enter a roll. @param {Ctx} ctx @param {boolean} ready @param {(faces: number[]) => void} roll */
export function dicePad(ctx, ready, roll) {
  const { turn, to_act: roller } = ctx.view.table;
  if (turn !== pad.turn) moveOn(turn);
  const { first } = pad;
  const type = (/** @type {number} */ face) => {
    if (performance.now() < strayUntil) {
      strayUntil = 0;
      return toast("That roll is already in.", "news");
    }
    pad = { turn, first: first ? 0 : face, sent: Boolean(first && face) };
    if (pad.sent) roll([first, face]);
    else if (face) announce(`${face}, and the other die?`);
    ctx.redraw();
  };
  const whose = isYou(ctx, roller) ? "your" : `${ctx.name(roller)}’s`;
  const prompt = first ? `${first}, and the other die?` : `Tap the two faces of ${whose} roll`;
  const key = (/** @type {number} */ face) =>
    html`<button class="qm-key" aria-label="Face ${face}" aria-pressed=${face === first} aria-disabled=${!ready}
      data-taps="quick" data-meaning=${overtaken} @click=${() => (ready ? type(face) : first && type(0))}>${die(face)}</button>`;
  const clear = html`<button class="button qm-undo" @click=${() => type(0)}>${icon("close")}<small>Clear</small></button>`;
  return html`<div class="qm-pad" role="group" aria-label="Real dice">
    <p>${sentence(prompt)}</p>
    ${PIPS.map((_, index) => key(index + 1))}${first ? clear : ctx.isHost ? undoButton(ctx) : nothing}
  </div>`;
}
