// What is painted on the road for one turn: lit spots, the numbered path, and what boxes a car in.

import { nothing, svg } from "../../lit.js";
import { sprite } from "../../ui/art.js";
import { t } from "../../ui/words.js";
import { choices, follow, isWhole, plan, same, tap } from "../controls/plan.js";
import { spotName } from "../words/words.js";
import { carOf, drawCar, onField } from "./pieces.js";

/** @import { Oval } from "./oval.js" */
/** @import { Choice, Ctx, Spot } from "../types.js" */

/** A tap this near to the middle of a lit spot counts, however small the spot is. */
const FINGER_PX = 40;

/** @param {Oval} oval @param {Spot} spot */
function at(oval, { distance, lane }) {
  return `translate(${oval.xy(distance, lane)})`;
}

/** @param {Oval} oval @param {Ctx} ctx @param {Choice} choice @param {number} index */
function litSpot(oval, ctx, choice, index) {
  const chosen = same(choice, plan(ctx)) && isWhole(ctx);
  const { rows, laps } = oval.field;
  const target =
    choice.distance === rows * laps
      ? sprite("flag", oval.spotSize * 0.62)
      : svg`<circle r=${oval.spotSize / 7}></circle><circle r=${oval.spotSize / 50}></circle>`;
  const shape = svg`<path d=${oval.outline(choice.distance, choice.lane, 2.5)}></path>
    <g transform=${at(oval, choice)}>${target}</g>`;
  if (!ctx.myTurn) return svg`<g class="loop-lit theirs" aria-hidden="true">${shape}</g>`;
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    tap(ctx, choice);
  };
  return svg`<g class="loop-lit" role="button" tabindex="0" data-taps="quick" data-choice=${index} aria-pressed=${chosen}
    aria-label=${t(choice.path ? "lr-drive-to" : "lr-start-from", { spot: spotName(ctx, choice) })} @keydown=${onKey}>${shape}</g>`;
}

/** @param {Ctx} ctx @returns {import("./viewport.js").Scene["onTap"]} */
export const onTap = (ctx) => (point, oval, event) => {
  const hit = /** @type {Element} */ (event.target).closest("[data-choice]")?.getAttribute("data-choice");
  const choice = hit ? choices(ctx)[Number(hit)] : oval.nearest(choices(ctx), point, FINGER_PX);
  if (!ctx.myTurn) return;
  if (choice) tap(ctx, choice);
  else beckon(ctx);
};

/** Answers a tap that missed, by blinking the spots that would have done. @param {Ctx} ctx */
function beckon(ctx) {
  for (const spot of ctx.element.querySelectorAll(".loop-lit path"))
    ctx.play(spot, { fill: ["var(--accent)", "var(--accent)"], opacity: [1, 0.4] }, 450);
}

/** The car as it would stand on the chosen spot of the grid or the line. @param {Oval} oval @param {Ctx} ctx */
export function trial(oval, ctx) {
  const choice = plan(ctx);
  const car = carOf(ctx, ctx.view.table.car);
  if (!choice || choice.path || same(choice, onField(car) ? car : null)) return nothing;
  return svg`<g class="loop-trial" aria-hidden="true">${drawCar(oval, { ...car, ...choice, id: "" }, ctx)}</g>`;
}

/** Points along a path, close enough together to follow the bends. @param {Spot} from @param {string} path */
export function wayAlong(from, path) {
  const spots = [from, ...follow(from, path)];
  const between = spots.slice(1).flatMap((to, step) =>
    [1, 2, 3, 4].map((quarter) => ({
      distance: spots[step].distance + ((to.distance - spots[step].distance) * quarter) / 4,
      lane: spots[step].lane + ((to.lane - spots[step].lane) * quarter) / 4,
    })),
  );
  return [from, ...between];
}

/** The path in mind, or as far as a boxed-in car can get. @param {Ctx} ctx */
export const pathShown = (ctx) => ctx.view.table.boxed?.path ?? plan(ctx)?.path;

/** @param {Oval} oval @param {Ctx} ctx */
export function route(oval, ctx) {
  const { car, boxed } = ctx.view.table;
  const [from, path] = [carOf(ctx, car), pathShown(ctx)];
  if (!onField(from) || !path) return nothing;
  const radius = Math.max(7, oval.spotSize * 0.27);
  const dots = wayAlong(from, path).map(({ distance, lane }) => oval.xy(distance, lane));
  return svg`<g class="loop-route ${boxed ? "stuck" : ""}" aria-hidden="true" translate="no">
    <path d="M${dots.join("L")}" stroke-width=${radius / 3} stroke-dasharray="0 ${radius / 1.7}"></path>
    ${follow(from, path).map(
      (spot, step) => svg`<g transform=${at(oval, spot)}>
        <circle r=${radius}></circle><text y=${radius * 0.48} font-size=${radius * 1.4}>${step + 1}</text>
      </g>`,
    )}
  </g>`;
}

/** Under the blocks. @param {Oval} oval @param {Ctx} ctx */
export function marks(oval, ctx) {
  const { car: id, boxed } = ctx.view.table;
  const car = carOf(ctx, id);
  const lit = choices(ctx).map((choice, index) => litSpot(oval, ctx, choice, index));
  const walls = boxed?.walls.map((wall) => oval.outline(wall.distance, wall.lane, 2.5)).join("");
  return svg`
    ${onField(car) && lit.length ? svg`<path class="loop-here" d=${oval.outline(car.distance, car.lane, 2)}></path>` : nothing}
    ${walls ? svg`<path class="loop-walls" d=${walls}></path>` : nothing}
    ${lit}`;
}
