// The voice from the tower, and the sounds.

import { handle, seatOf } from "../../room/events.js";
import { picture } from "../../ui/art.js";
import { count, isolate, listOf, ordinal, vary } from "../../ui/text.js";
import { BLOCKS, carOf, driverOf } from "../board/pieces.js";
import { gridSpotName } from "./words.js";

/** @import { Line } from "../../room/board.js" */
/** @import { Handlers } from "../../room/events.js" */
/** @import { Ctx, EventOf, Frame, GameEvent, Table } from "../types.js" */

/** @param {EventOf<"car_moved">} event @param {string} who @param {Ctx} ctx @param {Table} after */
function moved({ path, passed, car, held_back: heldBack }, who, ctx, after) {
  const [steps, rows] = [path.length, path.replace(/[IO]/g, "").length];
  const victim = after.boxed?.walls.some((wall) => wall.car === car) && driverOf(ctx, carOf(ctx, after.car));
  if (victim && after.car !== car) {
    return [
      `${who} moves ${steps} and shuts the door on ${victim}.`,
      `${who} moves ${steps} and parks just so. ${victim} has nowhere to go.`,
      `${who} moves ${steps}, and claims not to have seen ${victim}.`,
    ];
  }
  if (passed.length) {
    const others =
      passed.length > 2 ? `${passed.length} cars` : listOf(passed.map((id) => driverOf(ctx, carOf(ctx, id))));
    return [
      `${who} moves ${steps} and sweeps past ${others}.`,
      `${who} takes ${steps} and passes ${others}, without indicating.`,
      `${who} moves ${steps}, leaving ${others} a lovely view of the exhaust.`,
      `${who} finds a gap: ${steps} steps, and past ${others}.`,
      `${who} moves ${steps}, with a little wave for ${others}.`,
      `${who} takes ${steps} and gets the jump on ${others}.`,
      `${who} moves ${steps}, and files ${others} under mirrors.`,
    ];
  }
  if (!rows) {
    return [
      `${who} goes ${steps} sideways. It is called tactics.`,
      `${who} spends ${count(steps, "step")} changing lanes, and gains not an inch.`,
      `${who} slides ${steps} across, with one eye on the mirror.`,
    ];
  }
  if (heldBack) {
    return [
      `${who} moves ${steps}, and leaves ${count(heldBack, "row")} on the table. Suspicious.`,
      `${who} lifts off: ${steps} steps for only ${count(rows, "row")}. There must be a plan.`,
    ];
  }
  if (steps === 1) {
    return [
      `${who} crawls 1. Life is slow and lonely at the front.`,
      `${who} edges 1 forward, well inside the speed limit.`,
      `${who} moves 1 and admires the scenery.`,
      `${who} inches on 1, with a queue forming behind.`,
      `${who} moves 1, as if towing a caravan.`,
      `${who} takes 1 step, and has time to read the billboards.`,
      `${who} creeps 1 on. Any slower would be parking.`,
    ];
  }
  if (rows === steps) {
    return [
      `${who} floors it: ${steps} straight on.`,
      `${who} moves ${steps} and never touches the wheel.`,
      `${who} finds clear road and takes all ${steps}.`,
      `${who} puts the boot down for ${steps}.`,
      `${who} takes ${steps} in a line that you could rule paper with.`,
      `${who} moves ${steps}, and the satnav has nothing to add.`,
      `${who} opens the throttle: ${steps} rows gone.`,
    ];
  }
  return [
    `${who} weaves through ${steps} steps to gain ${count(rows, "row")}.`,
    `${who} ${path.includes("O") ? "swings wide" : "dives inside"} for ${steps}.`,
    `${who} takes ${steps} steps by the scenic route.`,
    `${who} threads ${steps} steps through the traffic.`,
    `${who} moves ${steps}, and treats the lanes as advice.`,
  ];
}

/** @type {Handlers<GameEvent, [who: string, ctx: Ctx, after: Table], string[] | false>} */
const WORDINGS = {
  grid_drawn: ({ race, order, last_first }, _, ctx) => [
    `Race ${race}. ${last_first ? "Last finishers place first" : "The draw is made"}: ${driverOf(ctx, carOf(ctx, order[0]))} has the pick of the grid.`,
  ],
  car_placed: (event, who, ctx) => {
    const where = gridSpotName(ctx.view.table.field, event);
    return [`${who} lines up ${where}.`, `${who} reverses in neatly ${where}.`, `${who} parks up ${where}.`];
  },
  round_began: ({ round, order }, _, ctx) => {
    const leader = driverOf(ctx, carOf(ctx, order[0]));
    if (round === 1) return [`Green light! ${leader} leads them away, one step at a time.`];
    // Once a car is home, the first of the rest leads nobody to anything.
    const changed = order[0] !== ctx.view.table.order[0] && order.length === ctx.view.table.cars.length;
    return (
      changed && [
        `${leader} leads, and drops to 1 step for the privilege.`,
        `${leader} is now in front. Commiserations.`,
        `New leader: ${leader}.`,
      ]
    );
  },
  car_moved: (event, who, ctx, after) =>
    !after.cars.find(({ id }) => id === event.car)?.place && moved(event, who, ctx, after),
  car_restarted: ({ lost }, who) =>
    lost > 0
      ? [
          `${who} is boxed in and goes back ${count(lost, "row")}. The tow truck sends its regards.`,
          `Nowhere to go for ${who}: back ${count(lost, "row")} to start the lap again.`,
          `${who} is boxed in, and gets to enjoy ${count(lost, "row")} a second time.`,
        ]
      : [`${who} is boxed in, and had no ground to lose.`, `${who} is boxed in and sits there, revving.`],
  lap_completed: ({ laps_done: laps }, who, ctx) => {
    const left = ctx.view.table.field.laps - laps;
    return (
      left > 0 && [`${who} banks lap ${laps}, with ${left} to go.`, `Lap ${laps} is in the bag for ${who}.`]
    );
  },
  car_finished: ({ place, points, how }, who) => {
    const score = `${ordinal(place)}, for ${count(points, "point")}`;
    if (how === "time") return [`The marshals want their tea. ${who} is placed ${score}.`];
    if (how === "last") return [`${who} is waved in ${score}.`, `${who} is ${score}, and will lock up.`];
    if (place === 1)
      return [`${who} takes the chequered flag: ${score}!`, `${who} is over the line ${score}!`];
    return [`${who} comes home ${score}.`, `${who} crosses the line ${score}.`];
  },
  blocks_stepped: () => [
    "The road works move on.",
    "The blocks shuffle along, as advertised.",
    "Mind the blocks: they have moved.",
  ],
  loop_race_scored: ({ standings: [{ team, points }] }) => [
    `${isolate(team)} wins the race with ${count(points, "point")}.`,
  ],
  loop_race_called_off: () => ["Red flag: the race is called off."],
};

/** @param {GameEvent} event @param {Ctx} ctx @param {Frame} frame @returns {Line | null} */
export function tell(event, ctx, frame) {
  if (!(event.type in WORDINGS) || !ctx.view.table) return null;
  const who = "car" in event ? driverOf(ctx, carOf(ctx, event.car)) : "";
  const wordings = handle(WORDINGS, event, who, ctx, frame.view.table);
  if (!wordings) return null;
  const mark = event.type === "blocks_stepped" ? picture(BLOCKS.forward.art) : undefined;
  return { text: vary(frame.view.table.turn, wordings), seat: seatOf(event), mark };
}

/** @type {Partial<Record<GameEvent["type"], import("../../ui/sound.js").Sound>>} */
const SOUNDS = { car_placed: "tap", car_moved: "engine", car_restarted: "skid", loop_race_scored: "win" };

/** @param {GameEvent} event */
export const sound = (event) =>
  event.type === "car_finished" && event.how === "line" ? "horn" : SOUNDS[event.type];
