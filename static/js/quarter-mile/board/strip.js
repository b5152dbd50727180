// The drag strip. Every road is drawn left to right, and the stylesheet turns it upright on a phone.
// Cars stand where the view says; the stylesheet's transitions drive them there.

import { guard, html, nothing } from "../../lit.js";
import { pieceArt } from "../../ui/art.js";
import { count, sentence } from "../../ui/text.js";
import { statusLine } from "../words/status.js";
import { lesson } from "../words/teaching.js";
import { carName, colourOf, laneOf, percent, rankOf, total } from "../words/words.js";
import { moments } from "./moments.js";
import { player, progress } from "./table.js";

/** @import { Ctx, Lane, Table } from "../types.js" */

/** @param {Table} table @param {Lane} lane */
const isParked = (table, lane) => lane.marker !== null && lane.lane !== table.brian;

/** One lane in a sentence. @param {Table} table @param {Lane} lane */
export function describeLane(table, lane) {
  const name = carName(lane.lane);
  if (isParked(table, lane)) return `${name} is pulled over, with ticket ${lane.marker}.`;
  const brian = lane.marker ? ` is Brian, with ticket ${lane.marker}, and` : "";
  if (lane.lane === table.winner) return `${name}${brian} has won.`;
  const chance = table.odds && !table.winner ? `, ${percent(table.odds[lane.lane])} to win` : "";
  return `${name}${brian} has ${count(lane.length - lane.position, "step")} to go${chance}.`;
}

/** @param {Lane} lane */
const steps = ({ length, position }) =>
  guard([length, position], () =>
    Array.from(
      { length },
      (_, step) =>
        html`<i class="qm-step ${step < position ? "passed" : ""}" .style=${`--at:${(step + 1) / length}`}></i>`,
    ),
  );

/** @param {Table} table @param {Lane} lane */
function outlook(table, lane) {
  if (isParked(table, lane)) {
    return html`<span class="qm-out"><span class="qm-brief">Out</span><span class="qm-full">${sentence(`Ticket: pay ${lane.marker}`)}</span></span>`;
  }
  if (lane.lane === table.winner) return html`<b>Won</b>`;
  const chance = table.winner ? undefined : table.odds?.[lane.lane];
  if (chance === undefined) {
    return html`<b translate="no">${lane.length - lane.position}</b><span class="qm-to-go">to go</span>`;
  }
  return html`<b translate="no">${percent(chance)}</b><span class="qm-bar"><i .style=${`--at:${chance}`}></i></span>`;
}

/** @param {Table} table @param {Lane} lane @param {number} held how many of its cards are mine */
function laneRow(table, lane, held) {
  const number = lane.lane;
  const states = {
    mine: held,
    parked: isParked(table, lane),
    brian: number === table.brian,
    won: number === table.winner,
    rolled: table.dice === "landed" && table.last_roll && total(table.last_roll.dice) === number,
  };
  const classes = Object.entries(states).flatMap(([state, holds]) => (holds ? [state] : []));
  const label = `${describeLane(table, lane)}${held ? ` You hold ${count(held, "card")}.` : ""}`;
  return html`<div class="qm-lane colour-${colourOf(number)} ${classes.join(" ")}" data-lane=${number} role="img" aria-label=${label}>
    <span class="qm-shoulder">${states.brian ? html`<b>Brian</b><small class="qm-full">undercover</small>` : nothing}</span>
    <span class="qm-number" translate="no"><b>${rankOf(number)}</b></span>
    <span class="qm-track">
      <span class="qm-road" .style=${`--at:${progress(lane)}`}>
        <i class="qm-trail"></i>${steps(lane)}
        ${lane.marker ? html`<b class="qm-ticket" translate="no">${lane.marker}</b>` : nothing}
        <span class="qm-car">${pieceArt("car", states.brian ? 12 : colourOf(number), rankOf(number))}<i class="qm-beacon"></i></span>
      </span>
    </span>
    <span class="qm-outlook">${outlook(table, lane)}</span>
    <span class="qm-held" translate="no">${held ? html`<b class=${held > 1 ? "several" : ""}><small>×</small>${held}</b>` : nothing}</span>
  </div>`;
}

/** @param {Ctx} ctx */
export function strip(ctx) {
  const { table } = ctx.view;
  const me = player(ctx);
  const myLanes = me ? table.hands[me].map(laneOf) : [];
  return html`<section class="qm-strip" aria-label="The strip">
    <div class="qm-stands">
      <span class="qm-heading" aria-hidden="true">Pulled over</span>
      <span class="qm-crowd">${statusLine(ctx)}</span>
      <span class="qm-heading" aria-hidden="true">
        ${sentence(table.odds && !table.winner ? "Win chance" : "Steps left")}${me ? html`<b>Mine</b>` : nothing}
      </span>
    </div>
    <div class="qm-lanes">
      ${table.lanes.map((lane) => laneRow(table, lane, myLanes.filter((held) => held === lane.lane).length))}
    </div>
    <div class="qm-overlay">${lesson(ctx)}${moments(ctx)}</div>
  </section>`;
}
