// What stands on the road: cars and blocks.

import { html, nothing, repeat, svg } from "../../lit.js";
import { piece, sprite } from "../../ui/art.js";
import { t } from "../../ui/words.js";

/** @import { Oval } from "./oval.js" */
/** @import { Block, Car, Ctx, Kind, Spot } from "../types.js" */

/** @type {Record<Kind, string>} */
export const BLOCK_ART = { still: "barrier", forward: "cone", sweep: "loop-race/barrel" };

/**
 * The names that the lobby offers. A room stores them in English, and each player reads their own language.
 * @type {Record<string, "nitro" | "diesel" | "turbo" | "rust" | "chrome" | "handbrake">}
 */
export const STOCK_TEAMS = {
  "Team Nitro": "nitro",
  "Team Diesel": "diesel",
  "Team Turbo": "turbo",
  "Team Rust": "rust",
  "Team Chrome": "chrome",
  "Team Handbrake": "handbrake",
};

/** @param {Ctx} ctx @param {string | null} id */
export const carOf = (ctx, id) => /** @type {Car} */ (ctx.view.table.cars.find((car) => car.id === id));

/** @param {Car | undefined} car @returns {car is Car & Spot} */
export const onField = (car) => typeof car?.distance === "number";

/** Whether its driver has another car. @param {Ctx} ctx @param {Car} car */
export const hasStablemate = (ctx, car) =>
  ctx.view.table.cars.some((other) => other.seat === car.seat && other.id !== car.id);

/** @param {Ctx} ctx @param {string} seat */
export const teamOf = (ctx, seat) => ctx.view.table.teams.find(({ seats }) => seats.includes(seat));

/** Whether a seat is the player's own, or a team-mate's. @param {Ctx} ctx @param {string} seat */
export const isOurs = (ctx, seat) =>
  seat === ctx.me || (ctx.me !== null && Boolean(teamOf(ctx, seat)?.seats.includes(ctx.me)));

/** "Nitro" for "Team Nitro", where there is little room. @param {{team: string}} team */
export const shortName = ({ team }) =>
  Object.hasOwn(STOCK_TEAMS, team) ? t(`lr-team-${STOCK_TEAMS[team]}`) : team.replace(/^team +/i, "");

/** @param {string} team as the room stores it */
export const teamName = (team) =>
  Object.hasOwn(STOCK_TEAMS, team) ? t("lr-team", { name: shortName({ team }) }) : team;

/** "Ann", or "Ann’s car 2" when she has several. @param {Ctx} ctx @param {Car} car */
export function driverOf(ctx, car) {
  const name = ctx.name(car.seat);
  return hasStablemate(ctx, car) ? t("lr-driver-car", { name, car: car.number }) : name;
}

/** Larger than the piece's own, since the number is what tells cars apart. @param {Car} car @param {number} radius @param {number} heading */
const roundel = ({ number }, radius, heading, ours = false) =>
  svg`<g class="loop-number ${ours ? "ours" : ""}" transform="rotate(${-heading})">
    <circle r=${radius}></circle>
    <text y=${radius * 0.56} font-size=${radius * (number > 9 ? 1.45 : 1.65)}>${number}</text>
  </g>`;

/** A car among text. @param {Ctx} ctx @param {Car} car */
export function carArt(ctx, car) {
  const seat = ctx.seat(car.seat);
  return html`<svg class="piece-art" viewBox="-53.5 -30 120 60" aria-hidden="true" translate="no">
    ${piece(seat?.piece ?? "car", seat?.colour ?? 1)}${roundel(car, 22, 0, isOurs(ctx, car.seat))}
  </svg>`;
}

/** @param {Oval} oval @param {Car & Spot} car @param {Ctx} ctx */
export function drawCar(oval, car, ctx) {
  const { piece: kind = "car", colour = 1 } = ctx.seat(car.seat) ?? {};
  const { x, y, heading } = oval.point(car.distance, car.lane);
  const length = Math.min(
    oval.length(car.distance, car.lane) * 1.06,
    oval.spotSize * 1.3,
    oval.laneWidth * 1.6,
  );
  const long = kind === "coin" ? Math.min(length, oval.laneWidth) / 64 : length / 120;
  // Short spots get stubby cars and large numbers, which are easier to tell apart than true scale.
  const wide = kind === "coin" ? long : Math.min(long * 1.3, oval.laneWidth / 66);
  const radius = Math.max(16.5 * wide + 0.5, Math.min(8, length * 0.3));
  return svg`<g class="loop-car" data-car=${car.id} transform="translate(${x} ${y}) rotate(${heading})">
    <g class="loop-body">
      <g transform="scale(${long} ${wide})">
        ${kind === "car" ? svg`<path d="M58-16l84-20v72l-84-20z" fill="url(#loop-beam)"></path>` : nothing}
        ${piece(kind, colour)}
      </g>
      ${roundel(car, radius, heading, isOurs(ctx, car.seat))}
    </g>
  </g>`;
}

/** @param {Oval} oval @param {Ctx} ctx */
export const cars = (oval, ctx) =>
  svg`<g aria-hidden="true" translate="no">
    <linearGradient id="loop-beam">
      <stop stop-color="#fff3c4" stop-opacity=".3"></stop><stop offset="1" stop-color="#fff3c4" stop-opacity="0"></stop>
    </linearGradient>
    ${repeat(
      ctx.view.table.cars.filter(onField),
      (car) => car.id,
      (car) => drawCar(oval, car, ctx),
    )}
  </g>`;

/** An arrow to the spot where a block goes next. @param {Oval} oval @param {Block} block */
export function nextStep(oval, { row, lane, next }) {
  if (!next) return nothing;
  const [from, to] = [oval.point(row, lane), oval.point(next.row, next.lane)];
  const gap = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const head = oval.spotSize / 7;
  return svg`<g class="loop-next">
    <path class="loop-next-spot" d=${oval.outline(next.row, next.lane, 2.5)}></path>
    <path d="M${-gap * 0.6} 0H${head}m${-head} ${-head}l${head} ${head}l${-head} ${head}" stroke-width=${head / 2}
      transform="translate(${to.x} ${to.y}) rotate(${angle})"></path>
  </g>`;
}

/** @param {Oval} oval @param {Block[]} all */
export function blocks(oval, all) {
  const drawn = all.map(({ row, lane, kind }) => {
    const { x, y } = oval.point(row, lane);
    const size = Math.min(oval.laneWidth, oval.length(row, lane)) * (kind === "still" ? 1.05 : 0.88);
    return svg`<g class="loop-block" transform="translate(${x} ${y})">${sprite(BLOCK_ART[kind], size)}</g>`;
  });
  return svg`<g aria-hidden="true">${all.map((block) => nextStep(oval, block))}${drawn}</g>`;
}
