// Each event, acted out. A piece is drawn where the event leaves it, and animated there from where it was.

import { html } from "../../lit.js";
import { handle } from "../../room/events.js";
import { isYou } from "../../room/widgets/seat.js";
import { playSound } from "../../ui/sound.js";
import { sentences, t } from "../../ui/words.js";
import { wayAlong } from "./marks.js";
import { carOf, driverOf, hasStablemate, onField } from "./pieces.js";
import { ovalOf } from "./viewport.js";

/** @import { Handlers } from "../../room/events.js" */
/** @import { Oval, Point } from "./oval.js" */
/** @import { Block, Ctx, Frame, GameEvent, Spot, Table } from "../types.js" */

/** A winner with a rival this many rows from the line has a photo finish. */
const CLOSE_ROWS = 2;
const STEER_DEGREES = 38;

/** Lies over the board, unseen until an event uses it. */
export const effects = html`<div class="loop-effects" aria-hidden="true">
  <div class="loop-flash"></div>
  <div class="loop-lights"><i><b></b></i><i><b></b></i><i><b></b></i><i><b class="go"></b></i></div>
  <p class="loop-banner display"></p>
</div>`;

/** @param {Ctx} ctx @param {string} selector */
const find = (ctx, selector) => ctx.element.querySelector(selector);

/** @param {Point} point */
const pose = ({ x, y, heading }) => `translate(${x}px, ${y}px) rotate(${heading}deg)`;

/** @param {Ctx} ctx @param {Partial<Table>} changes */
const show = (ctx, changes) =>
  ctx.show({ ...ctx.view, table: { ...ctx.view.table, moves: [], spots: [], boxed: null, ...changes } });

/** Draws a car where an event puts it, and gives its drawing. @param {Ctx} ctx @param {Spot & {car: string}} event */
function arrive(ctx, { car: id, distance, lane }) {
  show(ctx, { cars: ctx.view.table.cars.map((car) => (car.id === id ? { ...car, distance, lane } : car)) });
  return find(ctx, `[data-car="${id}"]`);
}

/** @param {Ctx} ctx @param {Element | null} car @param {Point[]} points @param {number} duration */
function travel(ctx, car, points, duration) {
  const timing = { duration, easing: "cubic-bezier(.4, 0, .3, 1)" };
  const upright = points.map(({ heading }) => `rotate(${-heading}deg)`);
  ctx.play(car?.querySelector(".loop-number"), { transform: upright }, timing);
  return ctx.play(car, { transform: points.map(pose) }, timing);
}

/** Points along the road, heedless of what stands on it. @param {Oval} oval @param {Spot} from @param {Spot} to */
const sweep = (oval, from, to) =>
  Array.from({ length: 41 }, (_, n) =>
    oval.point(
      from.distance + ((to.distance - from.distance) * n) / 40,
      from.lane + ((to.lane - from.lane) * n) / 40,
    ),
  );

/** @param {Ctx} ctx @param {string} text */
function banner(ctx, text) {
  const element = find(ctx, ".loop-banner");
  if (element) element.textContent = text;
  const transform = ["translateX(-40%)", "none", "none", "translateX(40%)"];
  return ctx.play(element, { opacity: [0, 1, 1, 0], transform, offset: [0, 0.15, 0.85, 1] }, 1100);
}

/** @param {Ctx} ctx @param {string} winner */
function isClose(ctx, winner) {
  const { cars, field } = ctx.view.table;
  const near = field.rows * field.laps - CLOSE_ROWS;
  return cars.some((car) => car.id !== winner && onField(car) && car.distance >= near);
}

/** @param {Ctx} ctx */
async function startingLights(ctx) {
  const gantry = find(ctx, ".loop-lights");
  await ctx.play(gantry, { opacity: [0, 1] }, { duration: 150, fill: "forwards" });
  for (const lamp of gantry?.querySelectorAll("b") ?? []) {
    if (ctx.motion) playSound(lamp.className ? "go" : "beep");
    await ctx.play(lamp, { opacity: [0, 1, 1], offset: [0, 0.15, 1] }, { duration: 330, fill: "forwards" });
  }
}

/** @type {Handlers<GameEvent, [ctx: Ctx, oval: Oval, frame: Frame], Promise<unknown> | void>} */
const ACTS = {
  grid_drawn(_, ctx) {
    const cards = [...ctx.element.querySelectorAll("[data-card]")];
    const keyframes = { opacity: [0, 1], transform: ["scale(.4)", "none"] };
    const timing = (/** @type {number} */ n) => ({ duration: 250, delay: (n * 500) / cards.length });
    return Promise.all(
      cards.map((card, n) => ctx.play(card, keyframes, { ...timing(n), fill: "backwards" })),
    );
  },

  car_placed(event, ctx) {
    const body = arrive(ctx, event)?.querySelector(".loop-body");
    return ctx.play(body, { opacity: [0, 1], transform: ["scale(2.2)", "none"], easing: "ease-in" }, 260);
  },

  car_moved(event, ctx, oval, frame) {
    const car = carOf(ctx, event.car);
    if (!onField(car)) return;
    const way = wayAlong(car, event.path);
    const points = way.map(({ distance, lane }, n) => {
      // The nose swings into each change of lane, and is straight at both ends.
      const swing = (way[n + 1]?.lane ?? Number.NaN) - way[n - 1]?.lane || 0;
      const point = oval.point(distance, lane);
      return { ...point, heading: point.heading + swing * 2 * STEER_DEGREES * oval.hand };
    });
    const wins = frame.events.some((each) => each.type === "car_finished" && each.place === 1);
    const slowly = wins && isClose(ctx, car.id) ? 2.5 : 1;
    return travel(ctx, arrive(ctx, event), points, (260 + 70 * event.path.length) * slowly);
  },

  async car_restarted(event, ctx, oval) {
    const car = carOf(ctx, event.car);
    if (!onField(car)) return;
    show(ctx, { doing: "towed" });
    const shake = [0, 14, -14, 10, -10, 0].map((degrees) => `rotate(${degrees}deg)`);
    await ctx.play(find(ctx, `[data-car="${car.id}"] .loop-body`), { transform: shake }, 380);
    const points = sweep(oval, car, event);
    const element = arrive(ctx, event);
    const duration = Math.min(850, 250 + event.lost * 50);
    const lifted = { transform: ["none", "scale(1.5)", "scale(1.5)", "none"], opacity: [1, 0.7, 0.7, 1] };
    ctx.play(element?.querySelector(".loop-body"), lifted, duration);
    await travel(ctx, element, points, duration);
  },

  lap_completed({ laps_done: laps }, ctx) {
    const { cars, field } = ctx.view.table;
    if (laps === field.laps - 1 && cars.every((car) => car.laps_done < laps))
      return banner(ctx, t("lr-final-lap"));
  },

  async car_finished({ car: id, place, how }, ctx) {
    if (how !== "line") return;
    const car = carOf(ctx, id);
    const you = isYou(ctx, car.seat) && !hasStablemate(ctx, car);
    const who = driverOf(ctx, car);
    show(ctx, { doing: "home" });
    if (place === 1) {
      const close = isClose(ctx, id);
      if (close)
        ctx.play(find(ctx, ".loop-flash"), { opacity: [0, 1, 1, 0], offset: [0, 0.04, 0.85, 1] }, 1100);
      ctx.play(
        find(ctx, ".loop-crowd"),
        { transform: ["none", "translateY(-4px)", "none"] },
        { duration: 260, iterations: 4 },
      );
      const first = you ? t("lr-first-home-you") : t("lr-first-home", { who });
      await banner(ctx, sentences(close && t("lr-photo-finish"), first));
    } else if (ctx.mine.includes(car.seat)) {
      await banner(ctx, you ? t("lr-home-you", { place }) : t("lr-home", { who, place }));
    }
    const body = find(ctx, `[data-car="${id}"] .loop-body`);
    await ctx.play(
      body,
      { opacity: [1, 0], transform: ["none", "scale(1.8)"] },
      { duration: 280, fill: "forwards" },
    );
  },

  blocks_stepped(_, ctx, oval, frame) {
    const before = ctx.view.table.blocks;
    const spot = (/** @type {Block} */ { row, lane }) => pose({ ...oval.point(row, lane), heading: 0 });
    show(ctx, { blocks: frame.view.table.blocks });
    const slides = [...ctx.element.querySelectorAll(".loop-block")].map((element, n) =>
      ctx.play(
        element,
        { transform: [spot(before[n]), spot(frame.view.table.blocks[n])], easing: "ease-in-out" },
        350,
      ),
    );
    return Promise.all(slides);
  },

  move_taken_back(_, ctx, oval, frame) {
    const { cars, blocks } = frame.view.table;
    const from = ctx.view.table.cars.filter(onField);
    ctx.show({ ...ctx.view, takeback: null });
    show(ctx, { cars, blocks });
    for (const car of from) {
      const to = carOf(ctx, car.id);
      if (onField(to)) travel(ctx, find(ctx, `[data-car="${car.id}"]`), sweep(oval, car, to), 600);
    }
    return banner(ctx, t("lr-taken-back"));
  },

  round_began: ({ round }, ctx) => (round === 1 ? startingLights(ctx) : undefined),
};

/** @param {GameEvent} event @param {Ctx} ctx @param {Frame} frame */
export function animate(event, ctx, frame) {
  const oval = ovalOf(ctx);
  return oval && handle(ACTS, event, ctx, oval, frame);
}
