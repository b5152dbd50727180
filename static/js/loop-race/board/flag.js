// The flag that points at the car to act and says whose it is.

import { nothing, svg } from "../../lit.js";
import { isYou } from "../../room/widgets/seat.js";
import { shorten } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { choices, follow } from "../controls/plan.js";
import { widthInEms } from "./lettering.js";
import { pathShown } from "./marks.js";
import { carOf, onField } from "./pieces.js";

/** @import { Oval } from "./oval.js" */
/** @import { Ctx, Spot } from "../types.js" */
/** @typedef {{x: number, y: number}} At */

/** Degrees from the car's nose, best first. */
const BEARINGS = [180, 90, 270, 135, 225, 45, 315, 0];
/** How bad it is to cover each thing. */
const HARM = { own: 20, car: 6, block: 3, mark: 2 };

/** @param {number} value @param {number} margin @param {number} length */
const within = (value, margin, length) => Math.min(Math.max(value, margin), length - margin);

/** What a flag had better not hide. @param {Oval} oval @param {Ctx} ctx @param {Spot} car */
function obstacles(oval, ctx, car) {
  const { cars, blocks } = ctx.view.table;
  const of = (/** @type {Spot[]} */ spots, /** @type {number} */ harm) =>
    spots.map(({ distance, lane }) => ({ ...oval.point(distance, lane), harm }));
  return [
    ...of([car], HARM.own),
    ...of(cars.filter(onField), HARM.car),
    ...of(
      blocks.map(({ row, lane }) => ({ distance: row, lane })),
      HARM.block,
    ),
    ...of([...choices(ctx), ...follow(car, pathShown(ctx) ?? "")], HARM.mark),
  ];
}

/** The place round the car where it hides least. @param {Oval} oval @param {Ctx} ctx @param {Spot} car @param {At} half its size */
function clearPlace(oval, ctx, car, half) {
  const { x, y, heading } = oval.point(car.distance, car.lane);
  const [things, reach] = [obstacles(oval, ctx, car), oval.spotSize * 0.42];
  const places = [0.66, 1.5].flatMap((spots) =>
    BEARINGS.map((bearing) => {
      const [angle, gap] = [((heading + bearing) * Math.PI) / 180, oval.spotSize * spots];
      const at = {
        x: within(x + Math.cos(angle) * (gap + half.x), half.x, oval.width),
        y: within(y + Math.sin(angle) * (gap + half.y), half.y, oval.height),
      };
      const hidden = things.filter(
        (thing) => Math.abs(thing.x - at.x) < half.x + reach && Math.abs(thing.y - at.y) < half.y + reach,
      );
      return { ...at, harm: hidden.reduce((sum, { harm }) => sum + harm, spots * 2) };
    }),
  );
  return places.reduce((best, place) => (place.harm < best.harm ? place : best));
}

/** @param {Oval} oval @param {Ctx} ctx */
export function flag(oval, ctx) {
  const { car: id, boxed, to_act: seat } = ctx.view.table;
  const car = carOf(ctx, id);
  if (!onField(car) || !choices(ctx).length) return nothing;
  const you = isYou(ctx, seat);
  const text = boxed ? t("lr-flag-boxed") : you ? t("you") : shorten(ctx.seat(car.seat)?.name ?? "");
  const size = Math.max(12, oval.spotSize / 3.6);
  const width = size * Math.max(1, widthInEms(text));
  const half = { x: width / 2 + size * 0.45, y: size * 0.72 };
  const at = clearPlace(oval, ctx, car, half);
  const { x, y } = oval.point(car.distance, car.lane);
  const toCar = (Math.atan2(y - at.y, x - at.x) * 180) / Math.PI;
  const tip = Math.hypot(x - at.x, y - at.y) - oval.spotSize * 0.3;
  return svg`<g class="loop-flag ${boxed ? "stuck" : ctx.myTurn ? "" : "theirs"}" aria-hidden="true" translate="no"
    transform="translate(${at.x} ${at.y})">
    <path d="M0 ${-size / 2}L${tip} 0 0 ${size / 2}z" transform="rotate(${toCar})"></path>
    <rect x=${-half.x} y=${-half.y} width=${half.x * 2} height=${half.y * 2} rx=${size / 3}></rect>
    <text y=${size * 0.35} font-size=${size} textLength=${width} lengthAdjust="spacingAndGlyphs">${text}</text>
  </g>`;
}
