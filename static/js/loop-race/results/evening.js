// Results: of a race, of the evening, and as charts.

import { html, nothing } from "../../lit.js";
import { confetti, isOwn, podium, yourResult } from "../../room/widgets/podium.js";
import { avatar } from "../../room/widgets/seat.js";
import { lineChart, MOST_LINES, raceTicks } from "../../ui/chart.js";
import { sentence, verbatim } from "../../ui/text.js";
import { listOf, t } from "../../ui/words.js";
import { drivers } from "../board/drivers.js";
import { teamName } from "../board/pieces.js";
import { preview } from "../lobby/lobby.js";
import { runningOrder } from "../words/words.js";
import { reviewButton } from "./coach/button.js";

/** @import { Standing } from "../../room/board.js" */
/** @import { Ctx, Frame } from "../types.js" */

const RACES_LISTED = 4;
/** @type {Record<string, "traps" | "passes" | "led" | "restarts">} */
const AWARDS = { traps: "traps", passes: "passes", rounds_led: "led", restarts: "restarts" };

/** @param {Ctx} ctx */
export const standings = (ctx) =>
  (ctx.view.table.evening?.standings ?? []).map((row) => ({
    ...row,
    label: row.team ? teamName(row.team) : (ctx.seat(row.seats[0])?.name ?? ""),
    score: t("lr-points", { n: row.points }),
  }));

/** Why the leader leads, if the points do not say. @param {Ctx} ctx */
function tieBreak(ctx) {
  const [first, second] = standings(ctx);
  if (!second || first.points > second.points) return nothing;
  const text = first.wins > second.wins ? t("lr-level-wins") : t("lr-level-last");
  return html`<p class="muted">${sentence(text)}</p>`;
}

/** @param {Ctx} ctx */
function runningTotals(ctx) {
  const races = ctx.view.table.evening?.history.slice(-RACES_LISTED) ?? [];
  const row = (/** @type {ReturnType<typeof standings>[0]} */ { label, seats, points, races: scored }) =>
    html`<tr class=${isOwn(ctx, { seats }) ? "own" : ""}>
      <th scope="row"><span class="seat-chip">${avatar(ctx, seats[0])}<span class="seat-name">${verbatim(label)}</span></span></th>
      ${scored.slice(-RACES_LISTED).map((each) => html`<td translate="no">${each ?? "–"}</td>`)}
      <td translate="no"><b>${points}</b></td>
    </tr>`;
  return html`<table class="loop-totals">
    <thead><tr><th scope="col">${t("lr-column-race")}</th>${races.map(({ race }) => html`<th scope="col" translate="no">${race}</th>`)}<th scope="col">${t("lr-column-total")}</th></tr></thead>
    <tbody>${standings(ctx).map(row)}</tbody>
  </table>`;
}

/** @param {Ctx} ctx */
function headline(ctx) {
  const { standings: scores, race } = ctx.view.table;
  if (!scores.length) return t("lr-called-off");
  const alone = isOwn(ctx, scores[0]) && scores[0].seats.length === 1;
  return alone ? t("lr-wins-you", { race }) : t("lr-wins", { team: teamName(scores[0].team), race });
}

/** @param {Ctx} ctx @param {Standing[]} rows of this race */
function scoreSheet(ctx, rows) {
  const { standings: scores, race, cars } = ctx.view.table;
  const [first, second] = scores;
  const title = t(ctx.view.phase === "finished" ? "lr-evening-whole" : "lr-evening-so-far");
  return html`${first ? podium(ctx, race > 1 ? rows.slice(0, 3) : rows) : nothing}
    ${second && first.points === second.points ? html`<p class="muted">${t("lr-level-race")}</p>` : nothing}
    ${race > 1 ? html`<div class="loop-evening"><h3>${sentence(title)}</h3>${runningTotals(ctx)}</div>` : nothing}
    ${first && cars.length > scores.length ? html`<div class="loop-by-car"><h3>${t("lr-by-car")}</h3>${drivers(ctx)}</div>` : nothing}`;
}

/** A field that the host is changing comes first, so that everyone watches. @param {Ctx} ctx */
export function result(ctx) {
  const { standings: scores } = ctx.view.table;
  const rows = scores.map(({ team, seats, points }) => ({
    label: teamName(team),
    seats,
    score: t("lr-points", { n: points }),
  }));
  const cheered = scores[0]?.seats.some((seat) => ctx.mode === "tv" || ctx.mine.includes(seat));
  const next = ctx.mode !== "replay" && ctx.view.preview?.changed ? ctx.view.preview : null;
  const field = next ? html`<h3>${t("lr-new-field")}</h3>${preview(ctx)}` : nothing;
  const [first, second] = next?.edited ? [field, scoreSheet(ctx, rows)] : [scoreSheet(ctx, rows), field];
  return html`<section class="panel kerb loop-result" aria-label=${t("lr-result")} tabindex="0">
    ${cheered ? confetti : nothing}
    <h2>${sentence(headline(ctx))}</h2>
    ${yourResult(ctx, rows, ({ who, place }, index) => t(`lr-came-${who}`, { place, points: scores[index].points }))}
    ${reviewButton(ctx)}
    ${first}
    ${ctx.mode === "tv" ? nothing : second}
  </section>`;
}

/** @param {Ctx} ctx */
export function finale(ctx) {
  const races = ctx.view.table.evening?.history ?? [];
  const leaders = standings(ctx).slice(0, MOST_LINES);
  const series = leaders.map(({ label, seats: [seat], points, races: scored }) => {
    // Back from the total, since a very long evening's first races are not in the view.
    const values = [points];
    for (const each of [...scored].reverse()) values.unshift(values[0] - (each ?? 0));
    return { label, colour: ctx.seat(seat)?.colour ?? 1, values };
  });
  const awards = ctx.view.table.evening?.awards.map(
    ({ award, seats, count: n }) => html`<li>
      ${avatar(ctx, seats[0])}
      <span class="control-text"><b class="display">${t(`lr-award-${AWARDS[award]}`)}</b> <span>${listOf(seats.map(ctx.name))}</span> <small>${t(`lr-award-${AWARDS[award]}-for`, { n })}</small></span>
    </li>`,
  );
  return html`${tieBreak(ctx)}
    ${races.length ? lineChart({ title: t("lr-chart-points"), ticks: raceTicks(races), series }) : nothing}
    ${awards?.length ? html`<ul class="loop-awards" aria-label=${t("lr-awards")}>${awards}</ul>` : nothing}
    ${reviewButton(ctx)}`;
}

/** @param {Frame[]} frames @param {Ctx} ctx @returns {import("../../ui/chart.js").Chart} */
export function replayChart(frames, ctx) {
  const orders = frames.map(({ view: { table } }) =>
    table?.round ? runningOrder(table).map((car) => car.id) : null,
  );
  const cars = frames.at(-1)?.view.table.cars ?? [];
  const several = new Set(cars.map((car) => car.seat)).size < cars.length;
  const series = cars.map((car) => ({
    label: ctx.seat(car.seat)?.name ?? "",
    spoken: several ? t("lr-chart-car", { name: ctx.name(car.seat), car: car.number }) : undefined,
    number: car.number,
    colour: ctx.seat(car.seat)?.colour ?? 1,
    values: orders.map((order) => order && order.indexOf(car.id) + 1),
  }));
  return {
    title: t("lr-chart-places"),
    across: t("lr-chart-moves"),
    series,
    format: (place) => t("place", { place }),
    min: 1,
    max: cars.length,
    inverted: true,
  };
}
