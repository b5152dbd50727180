// The voice from the tower, and the sounds.

import { handle, seatOf } from "../../room/events.js";
import { picture } from "../../ui/art.js";
import { remark, t } from "../../ui/words.js";
import { BLOCK_ART, carOf, driverOf, teamName } from "../board/pieces.js";

/** @import { Line } from "../../room/board.js" */
/** @import { Handlers } from "../../room/events.js" */
/** @import { Ctx, EventOf, Frame, GameEvent, Table } from "../types.js" */

/** @param {EventOf<"car_moved">} event @param {string} who @param {Ctx} ctx @param {Table} after */
function moved({ path, passed, car, held_back: spare }, who, ctx, after) {
  const [steps, rows, { turn }] = [path.length, path.replace(/[IO]/g, "").length, after];
  const victim = after.boxed?.walls.some((wall) => wall.car === car) && driverOf(ctx, carOf(ctx, after.car));
  if (victim && after.car !== car) return remark(turn, "lr-say-trap", { who, steps, victim });
  if (passed.length) {
    const count = passed.length;
    const others = count > 2 ? t("lr-cars", { n: count }) : passed.map((id) => driverOf(ctx, carOf(ctx, id)));
    return remark(turn, "lr-say-pass", { who, steps, others, count });
  }
  if (!rows) return remark(turn, "lr-say-sideways", { who, steps });
  if (spare) return remark(turn, "lr-say-held-back", { who, steps, rows, spare });
  if (steps === 1) return remark(turn, "lr-say-crawl", { who });
  if (rows === steps) return remark(turn, "lr-say-straight", { who, steps });
  return remark(turn, "lr-say-weave", { who, steps, rows, side: path.includes("O") ? "outside" : "inside" });
}

/** @type {Handlers<GameEvent, [who: string, ctx: Ctx, after: Table], string | false>} */
const WORDINGS = {
  grid_drawn: ({ race, order, last_first }, _, ctx) =>
    t(last_first ? "lr-say-last-first" : "lr-say-drawn", { race, who: driverOf(ctx, carOf(ctx, order[0])) }),
  car_placed: ({ distance, lane }, who, _, { turn, field }) => {
    const side = lane === 0 ? "inside" : lane === field.lanes - 1 ? "outside" : "middle";
    return distance < 0
      ? remark(turn, "lr-say-placed-back", { who, side, rows: -distance })
      : remark(turn, "lr-say-placed", { who, side });
  },
  round_began: ({ round, order }, _, ctx, { turn }) => {
    const who = driverOf(ctx, carOf(ctx, order[0]));
    if (round === 1) return !ctx.view.options.bet_time && t("lr-say-green", { who });
    // Once a car is home, the first of the rest leads nobody to anything.
    const changed = order[0] !== ctx.view.table.order[0] && order.length === ctx.view.table.cars.length;
    return changed && remark(turn, "lr-say-leader", { who });
  },
  bets_closed: (_event, _who, ctx, { stage, order }) =>
    stage === "racing" && t("lr-say-green", { who: driverOf(ctx, carOf(ctx, order[0])) }),
  car_moved: (event, who, ctx, after) =>
    !after.cars.find(({ id }) => id === event.car)?.place && moved(event, who, ctx, after),
  car_restarted: ({ lost: rows }, who, _, { turn }) =>
    rows > 0 ? remark(turn, "lr-say-restart", { who, rows }) : remark(turn, "lr-say-stuck", { who }),
  lap_completed: ({ laps_done: lap }, who, _, { turn, field }) =>
    lap < field.laps && remark(turn, "lr-say-lap", { who, lap, left: field.laps - lap }),
  car_finished: ({ place, points, how }, who, _, { turn }) => {
    if (how === "time") return t("lr-say-time", { who, place, points });
    if (how === "last") return remark(turn, "lr-say-last", { who, place, points });
    if (place === 1) return remark(turn, "lr-say-won", { who, points });
    return remark(turn, "lr-say-home", { who, place, points });
  },
  blocks_stepped: (_event, _who, _ctx, { turn }) => remark(turn, "lr-say-blocks"),
  loop_race_scored: ({ standings: [{ team, points }] }) =>
    t("lr-say-scored", { team: teamName(team), points }),
  loop_race_called_off: () => t("lr-say-called-off"),
  takeback_asked: ({ seat }, _, ctx) => t("lr-say-asked", { name: ctx.name(seat) }),
  takeback_dropped: ({ seat, reason, by }, _, ctx) => {
    if (reason === "refused") return t("lr-say-refused", { by: ctx.name(by) });
    if (reason === "withdrawn") return t("lr-say-withdrawn", { name: ctx.name(seat) });
    return t(reason === "lapsed" ? "lr-say-lapsed" : "lr-say-played-on");
  },
  move_taken_back: ({ seat }, _, ctx, { turn }) =>
    remark(turn, "lr-say-taken-back", { name: ctx.name(seat) }),
};

/** @param {GameEvent} event @param {Ctx} ctx @param {Frame} frame @returns {Line | null} */
export function tell(event, ctx, frame) {
  if (!(event.type in WORDINGS) || !ctx.view.table) return null;
  // Bots agree at once, and then the asking is no news.
  if (event.type === "takeback_asked" && !frame.view.takeback?.request) return null;
  const who = "car" in event ? driverOf(ctx, carOf(ctx, event.car)) : "";
  const text = handle(WORDINGS, event, who, ctx, frame.view.table);
  if (!text) return null;
  const mark = event.type === "blocks_stepped" ? picture(BLOCK_ART.forward) : undefined;
  return { text, seat: seatOf(event), mark };
}

/** @type {Partial<Record<GameEvent["type"], import("../../ui/sound.js").Sound>>} */
const SOUNDS = {
  car_placed: "tap",
  car_moved: "engine",
  car_restarted: "skid",
  loop_race_scored: "win",
  takeback_asked: "chat",
};

/** @param {GameEvent} event */
export const sound = (event) =>
  event.type === "car_finished" && event.how === "line" ? "horn" : SOUNDS[event.type];
