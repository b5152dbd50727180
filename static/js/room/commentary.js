// A sentence and a sound for the events that both games share.

import { isolate, listOf, vary } from "../ui/text.js";
import { handle, seatOf } from "./events.js";
import { TITLES } from "./games.js";

/** @import { Context, Frame, GameEvent, Line } from "./board.js" */
/** @import { Handlers } from "./events.js" */

const ARRIVALS = ["rolls up to the grid", "pulls in, only slightly on fire", "arrives, indicating correctly"];

/** @type {Handlers<GameEvent, [who: string, ctx: Context], string | false>} */
const SENTENCES = {
  joined: (event, who, ctx) => {
    if (event.queued) return `${who} joins the queue for a seat.`;
    return ctx.view.racing
      ? `${who} is here, and races next time.`
      : `${who} ${vary(event.colour, ARRIVALS)}.`;
  },
  seated: (_, who) => `${who} takes a free seat.`,
  left: (event, who) => (event.kicked ? `${who} is shown the black flag.` : `${who} heads for the exit.`),
  rejoined: (event, who) => `${who} is back${event.queued ? ", and joins the queue" : ""}.`,
  renamed: ({ seat, name }, _, { view }) => {
    const before = [...view.seats, ...view.queue, ...view.gone].find(({ id }) => id === seat)?.name ?? name;
    return before !== name && `${isolate(before)} is now ${isolate(name)}.`;
  },
  host_changed: (event, who) => event.seat !== null && event.reason !== "first" && `${who} is now the host.`,
  locked: (event) => (event.locked ? "The room is locked." : "The room is open again."),
  paused: (event) =>
    event.paused ? "Safety car: clocks and bots are paused." : "The safety car is in. Race on.",
  stand_in_set: (event, who) =>
    event.on ? `A bot takes the wheel for ${who}.` : `${who} is back at the wheel.`,
  auto_roll_set: (event, who) => `${who} turns cruise control ${event.on ? "on" : "off"}.`,
  pass_issued: (event, who, ctx) =>
    event.by !== event.seat && `${ctx.name(event.by)} makes a link to ${who}’s seat.`,
  pass_used: (_, who) => `${who} climbs in on another device.`,
  handed_back: (event, who, ctx) => `${ctx.name(event.by)} lets ${who} back in on a new device.`,
  handover_settled: (event, who) => event.undone && `${who}’s seat goes back to its earlier device.`,
  chatted: (event, who) => `${who}: ${event.text}`,
  game_chosen: (event) => `Next up: ${TITLES[event.game]}.`,
  roll_undone: () => "The stewards strike out the last roll.",
  turn_taken: (event, who) =>
    event.by === "host"
      ? `The host played that turn for ${who}.`
      : event.by === "clock" && `The clock played for ${who}.`,
  evening_ended: ({ winners }, _, ctx) =>
    winners.length ? `The evening goes to ${listOf(winners.map(ctx.name))}.` : "The evening is over.",
};

/** @param {GameEvent} event @param {Context} ctx @returns {Line | null} */
function tellRoom(event, ctx) {
  const seat = seatOf(event);
  const text = handle(SENTENCES, event, ctx.name(seat), ctx);
  return text ? { text, seat } : null;
}

/** The board's line for an event, or else the room's. @param {GameEvent} event @param {Context} ctx @param {Frame} frame @returns {Line | null} */
export function lineFor(event, ctx, frame) {
  const told = ctx.board.tell(event, ctx, frame) ?? tellRoom(event, ctx);
  return typeof told === "string" ? (told ? { text: told } : null) : told;
}

/** @param {GameEvent} event @param {Context} ctx @returns {import("../ui/sound.js").Sound | null} */
export function roomSound(event, ctx) {
  if (event.type === "chatted" && !ctx.mine.includes(event.seat)) return "chat";
  return event.type === "joined" && !ctx.view.racing ? "join" : null;
}
