// The cars as they stood when the winner crossed the line.

import { html, nothing } from "../../../lit.js";
import { pieceArt } from "../../../ui/art.js";
import { sentence } from "../../../ui/text.js";
import { t } from "../../../ui/words.js";
import { contenderArt, contenderName } from "../../tips.js";
import { name } from "./parts.js";

/** @import { AtTheLine, Context } from "../../../room/board.js" */

const LANES = 4;
/** The picture is this many steps long, or as long as it takes to show its last car. */
const LEAST_STEPS = 5;

/** @param {Context} ctx @param {AtTheLine[]} cars */
export function photoFinish(ctx, cars) {
  const pictured = [...cars].sort((a, b) => a.behind - b.behind).slice(0, LANES);
  const [winner, second] = pictured;
  if (!winner) return nothing;
  const steps = Math.max(LEAST_STEPS, ...pictured.map(({ behind }) => behind));
  const lane = (/** @type {AtTheLine} */ { id, number, behind }) => {
    const seat = ctx.seat(id);
    return html`<li .style=${`--behind:${behind / steps}`} class=${behind > steps / 2 ? "far" : ""}>
      <span class="show-snapped">${seat ? pieceArt(seat.piece, seat.colour, number) : contenderArt(ctx, id)}${name(contenderName(ctx, id))}</span>
    </li>`;
  };
  return html`<figure class="show-print">
    <p class="display show-stamp">${t("show-photo")}</p>
    <ol dir="ltr">${pictured.map(lane)}</ol>
    <figcaption>
      <h2>${sentence(t("show-wins", { runner: contenderName(ctx, winner.id) }))}</h2>
      ${second ? html`<p class="display">${sentence(t("show-margin", { steps: second.behind }))}</p>` : nothing}
    </figcaption>
  </figure>`;
}
