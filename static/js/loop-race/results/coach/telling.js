// The moments of a review, in words.

import { percent, t } from "../../../ui/words.js";
import { carOf, teamName } from "../../board/pieces.js";

/** @import { Ctx } from "../../types.js" */
/** @typedef {import("../../../contract.js").LoopRaceReview} Review */
/** @typedef {Review["moves"][number]} Move */

/** An estimate is never certain. @param {number} chance */
export function estimate(chance) {
  if (chance < 0.01) return t("co-under", { percent: percent(0.01) });
  return chance > 0.99 ? t("co-over", { percent: percent(0.99) }) : percent(chance);
}

/** @param {Ctx} ctx @param {string} id */
export function carName(ctx, id) {
  const { seat, number } = carOf(ctx, id);
  return t("co-car", { name: ctx.name(seat), number });
}

/** A team's name, or a lone driver's. @param {Ctx} ctx @param {string[]} seats */
export const sideName = (ctx, seats) =>
  teamName(ctx.view.table.standings.find((side) => side.seats.includes(seats[0]))?.team ?? "");

/** @param {Ctx} ctx @param {Review} review @param {string} seat */
export const mistakesOf = (ctx, review, seat) =>
  review.moves.filter((move) => move.better && carOf(ctx, move.car).seat === seat);

/** The move that decided the race, and then each of one driver's mistakes. @param {Ctx} ctx @param {Review} review @param {string} seat */
export const momentsOf = (ctx, review, seat) => [
  ...review.moves.filter((move) => move.seq === review.turning_point),
  ...mistakesOf(ctx, review, seat),
];

/** @param {Ctx} ctx @param {NonNullable<Move["why"]>} why */
function reason(ctx, { key, params: { car = "", rows = 0 } }) {
  switch (key) {
    case "further":
      return t("co-why-further", { rows });
    case "boxes_rival":
    case "boxes_mate":
    case "blocks_rival":
    case "frees_mate":
    case "mate_steps":
    case "rival_later":
    case "rival_steps":
      return t(`co-why-${key}`, { car: carName(ctx, car) });
    default:
      return t(`co-why-${key}`);
  }
}

/** @param {Ctx} ctx @param {Review} review @param {Move} move */
function swing(ctx, review, move) {
  const earlier = review.moves.findLast(({ seq, chances }) => chances && seq < move.seq)?.chances;
  const [before, after] = [earlier, move.chances].map((each) => (each ?? review.start).sides[review.winner]);
  const winner = sideName(ctx, review.sides[review.winner]);
  return t("co-swing", { winner, before: estimate(before), after: estimate(after) });
}

/** @param {Ctx} ctx @param {Review} review @param {string} seat @param {number} moment its place in `momentsOf` */
export function told(ctx, review, seat, moment) {
  const moments = momentsOf(ctx, review, seat);
  const move = moments[moment];
  const car = carName(ctx, move.car);
  const when = move.round ? t("co-when", { car, turn: move.round }) : t("co-when-grid", { car });
  const why = move.why ? [reason(ctx, move.why)] : [];
  if (!moment) {
    const blameless = !move.better && !review.sides[review.winner].includes(carOf(ctx, move.car).seat);
    const verdict = blameless ? [t("co-blameless")] : why;
    return { title: t("co-deciding"), lines: [when, swing(ctx, review, move), ...verdict] };
  }
  return {
    title: t("co-mistake", { number: moment, count: moments.length - 1 }),
    lines: [
      when,
      ...why,
      t("co-cost", { better: estimate(move.chance_before), taken: estimate(move.chance_after) }),
    ],
  };
}
