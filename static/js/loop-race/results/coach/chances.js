// The chances through a race. Each driver and each car has a strip of its own: twelve lines in one chart are a knot.

import { guard, html, nothing, svg } from "../../../lit.js";
import { avatar } from "../../../room/widgets/seat.js";
import { verbatim } from "../../../ui/text.js";
import { t } from "../../../ui/words.js";
import { carArt, carOf } from "../../board/pieces.js";
import { carName, estimate, mistakesOf, sideName } from "./telling.js";

/** @import { Ctx } from "../../types.js" */
/** @import { Move, Review } from "./telling.js" */

/**
 * @typedef {object} Strip
 * @property {unknown} art
 * @property {string} name
 * @property {string} seat whose colour it has
 * @property {(chances: Review["start"]) => number} chance
 * @property {Move[]} mistakes
 */

/** A strip is drawn in percentages, and stretched. @param {Review} review @param {Move} move */
const along = (review, move) => (100 * (review.moves.indexOf(move) + 1)) / review.moves.length;

/** @param {Ctx} ctx @param {Review} review @param {Move} now @param {Strip} strip */
function row(ctx, review, now, { art, name, seat, chance, mistakes }) {
  const estimated = review.moves.flatMap((move) =>
    move.chances ? { move, value: chance(move.chances) } : [],
  );
  const point = (/** @type {Move} */ move) =>
    `${along(review, move).toFixed(2)} ${(100 - 100 * chance(move.chances ?? review.start)).toFixed(1)}`;
  const area = () => {
    const line = `M0 ${100 - 100 * chance(review.start)}L${estimated.map(({ move }) => point(move)).join(" ")}`;
    return svg`<path class="coach-area" d="${line}V100H0Z"></path><path class="coach-line" d=${line}></path>`;
  };
  const best = estimated.reduce((most, each) => (each.value > most.value ? each : most));
  const summary = t("co-strip", {
    start: estimate(chance(review.start)),
    best: estimate(best.value),
    turn: Math.max(1, best.move.round),
  });
  return html`<li class="colour-${ctx.seat(seat)?.colour ?? 1}">
    <span class="coach-who">${art}<span class="seat-name">${verbatim(name)}</span></span>
    <svg class="coach-strip" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${summary}>
      <path class="coach-half" d="M0 50H100"></path>
      ${guard([review], area)}
      <path class="coach-now" d="M${along(review, now)} 0V100"></path>
      ${mistakes.map((move) => svg`<path class="coach-slip" d="M${point(move)}h0"></path>`)}
    </svg>
    <b>${estimate(chance(now.chances ?? review.start))}</b>
  </li>`;
}

/** @param {Ctx} ctx @param {Review} review @param {Move} now the move on the board @param {string} seat whose mistakes are marked */
export function chances(ctx, review, now, seat) {
  const mistakes = mistakesOf(ctx, review, seat);
  const carEach = review.cars.length === review.sides.length;
  const sides = ctx.view.table.standings.map(({ seats }) => {
    const side = review.sides.findIndex((each) => each.includes(seats[0]));
    const car = ctx.view.table.cars.find((each) => each.seat === seats[0]);
    return row(ctx, review, now, {
      art: carEach && car ? carArt(ctx, car) : avatar(ctx, seats[0]),
      name: sideName(ctx, seats),
      seat: seats[0],
      chance: (all) => all.sides[side],
      mistakes: seats.includes(seat) ? mistakes : [],
    });
  });
  const car = (/** @type {string} */ id, /** @type {number} */ index) =>
    row(ctx, review, now, {
      art: carArt(ctx, carOf(ctx, id)),
      name: carName(ctx, id),
      seat: carOf(ctx, id).seat,
      chance: (all) => all.cars[index],
      mistakes: mistakes.filter((move) => move.car === id),
    });
  return html`<section class="coach-chances">
    <h3>${t("co-chances")}</h3>
    <ul>${sides}</ul>
    ${carEach ? nothing : html`<h3>${t("co-chances-cars")}</h3><ul>${review.cars.map(car)}</ul>`}
    <p class="muted">${t("co-estimates", { count: review.play_outs })}</p>
  </section>`;
}
