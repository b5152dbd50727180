// The drag strip. Every road is drawn left to right, and the stylesheet turns it upright on a phone.
// Cars stand where the view says; the stylesheet's transitions drive them there.

import { guard, html, nothing } from "../../lit.js";
import { picture, pieceArt } from "../../ui/art.js";
import { current } from "../../ui/catalogue.js";
import { sentence, verbatim } from "../../ui/text.js";
import { sentences, signed, t } from "../../ui/words.js";
import { statusLine } from "../words/status.js";
import { lesson } from "../words/teaching.js";
import { BRIANS_COLOUR, colourOf, laneOf, odds, total } from "../words/words.js";
import { moments } from "./moments.js";
import { player, progress } from "./table.js";

/** @import { Ctx, Lane, Table } from "../types.js" */

/** @param {Table} table @param {Lane} lane */
const isParked = (table, lane) => lane.marker !== null && lane.lane !== table.brian;

/** One lane in a sentence. @param {Table} table @param {Lane} lane */
export function describeLane(table, lane) {
  const car = { lane: lane.lane, ticket: lane.marker ?? 0, steps: lane.length - lane.position };
  if (isParked(table, lane)) return t("qm-lane-parked", car);
  const brian = lane.lane === table.brian && t("qm-lane-brian", car);
  if (lane.lane === table.winner) return sentences(brian, t("qm-lane-won", car));
  if (!table.odds || table.winner) return sentences(brian, t("qm-lane-steps", car));
  return sentences(brian, t("qm-lane-odds", { ...car, percent: odds(table.odds[lane.lane]) }));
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
    return html`<span class="qm-out"><span class="qm-brief">${t("qm-out")}</span><span class="qm-full">${sentence(t("qm-ticket", { amount: lane.marker ?? 0 }))}</span></span>`;
  }
  if (lane.lane === table.winner) return html`<b>${t("qm-won")}</b>`;
  const chance = table.winner ? undefined : table.odds?.[lane.lane];
  if (chance === undefined) {
    const left = lane.length - lane.position;
    return html`<b translate="no">${left}</b><span class="qm-to-go">${t("qm-to-go", { steps: left })}</span>`;
  }
  return html`<b translate="no">${odds(chance)}</b><span class="qm-bar"><i .style=${`--at:${chance}`}></i></span>`;
}

/** @param {Ctx} ctx @param {Lane} lane */
function paintedName({ view }, lane) {
  const name = view.options.car_names[lane.lane];
  if (!name) return nothing;
  return html`<b class="display qm-car-name ${progress(lane) > 0.45 ? "behind" : ""}">${verbatim(name)}</b>`;
}

/** @param {Ctx} ctx @param {Lane} lane @param {number} held how many of its cards are mine */
function laneRow(ctx, lane, held) {
  const { table } = ctx.view;
  const number = lane.lane;
  const states = {
    mine: held,
    parked: isParked(table, lane),
    brian: number === table.brian,
    won: number === table.winner,
    rolled: table.dice === "landed" && table.last_roll && total(table.last_roll.dice) === number,
  };
  const classes = Object.entries(states).flatMap(([state, holds]) => (holds ? [state] : []));
  const label = sentences(describeLane(table, lane), held > 0 && t("qm-lane-held", { count: held }));
  return html`<div class="qm-lane colour-${colourOf(number)} ${classes.join(" ")}" data-lane=${number} role="img" aria-label=${label}>
    <span class="qm-shoulder">${states.brian ? html`<b translate="no">Brian</b><small class="qm-full">${t("qm-undercover")}</small>` : nothing}</span>
    <span class="qm-number" translate="no"><b>${number}</b></span>
    <span class="qm-track">
      <span class="qm-road" .style=${`--at:${progress(lane)}`}>
        <i class="qm-trail"></i>${steps(lane)}${paintedName(ctx, lane)}
        ${lane.marker ? html`<b class="qm-ticket" translate="no">${picture("coin")}${signed(-lane.marker)}</b>` : nothing}
        <span class="qm-car">${pieceArt("car", states.brian ? BRIANS_COLOUR : colourOf(number), number)}<i class="qm-beacon"></i></span>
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
  return html`<section class="qm-strip" dir="ltr" aria-label=${t("qm-strip")}>
    <div class="qm-stands">
      <span class="qm-heading" aria-hidden="true">${t("qm-head-parked")}</span>
      <span class="qm-crowd">${statusLine(ctx)}</span>
      <span class="qm-heading" aria-hidden="true">
        ${sentence(t(table.odds && !table.winner ? "qm-head-chance" : "qm-head-steps"))}${me ? html`<b>${t("qm-head-mine")}</b>` : nothing}
      </span>
    </div>
    <div class="qm-lanes">
      ${table.lanes.map((lane) => laneRow(ctx, lane, myLanes.filter((held) => held === lane.lane).length))}
    </div>
    <div class="qm-overlay" dir=${current.dir}>${lesson(ctx)}${moments(ctx)}</div>
  </section>`;
}
