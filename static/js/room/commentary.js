// A sentence and a sound for the events that both games share.

import { remark, t } from "../ui/words.js";
import { RoomContext } from "./context.js";
import { handle, seatOf } from "./events.js";
import { everyone } from "./everyone.js";
import { titleOf } from "./games.js";

/** @import { Context, Frame, GameEvent, Line } from "./board.js" */
/** @import { Handlers } from "./events.js" */

/** @type {Handlers<GameEvent, [who: string, ctx: Context, frame: Frame], string | false>} */
const SENTENCES = {
  joined: (event, who, ctx) => {
    if (event.queued) return t("told-queued", { who });
    return ctx.view.racing ? t("told-late", { who }) : remark(event.colour, "told-arrival", { who });
  },
  seated: (event, who, ctx, { events }) => {
    const all = events.filter((other) => other.type === "seated");
    if (!ctx.view.options.rotate || all.length < 2) return t("told-seated", { who });
    const drivers = all.map(({ seat }) => ctx.name(seat));
    return event === all[0] && t("told-next-drivers", { drivers, count: drivers.length });
  },
  left: (event, who) => t(event.kicked ? "told-kicked" : "told-left", { who }),
  rejoined: (event, who) => t(event.queued ? "told-back-queued" : "told-back", { who }),
  renamed: ({ seat, name, by }, _, { view, seat: now }) => {
    // A name that the host has taken away is not said once more.
    if (by !== seat || now(seat)?.name !== name) return false;
    const before = everyone(view).find(({ id }) => id === seat)?.name ?? name;
    return before !== name && t("told-renamed", { before, name });
  },
  host_changed: (event, who) => event.seat !== null && event.reason !== "first" && t("told-host", { who }),
  locked: (event) => t(event.locked ? "told-locked" : "told-unlocked"),
  paused: (event) => t(event.paused ? "told-paused" : "told-resumed"),
  stand_in_set: (event, who) => t(event.on ? "told-stand-in" : "told-stand-in-over", { who }),
  auto_roll_set: (event, who) => t(event.on ? "told-auto-roll" : "told-auto-roll-over", { who }),
  pass_issued: (event, who, ctx) =>
    event.by !== event.seat && t("told-pass", { by: ctx.name(event.by), who }),
  pass_used: (_, who) => t("told-pass-used", { who }),
  handed_back: (event, who, ctx) => t("told-handed-back", { by: ctx.name(event.by), who }),
  handover_settled: (event, who) => event.undone && t("told-taken-back", { who }),
  chatted: ({ text }, who) => t("told-chat", { who, text }),
  game_chosen: (event) => t("told-game", { title: titleOf(event.game) }),
  roll_undone: () => t("told-undone"),
  turn_taken: (event, who) =>
    event.by === "host"
      ? t("told-host-played", { who })
      : event.by === "clock" && t("told-clock-played", { who }),
  evening_ended: ({ winners }, _, ctx) =>
    winners.length
      ? t("told-evening-won", { winners: winners.map(ctx.name), count: winners.length })
      : t("told-evening-over"),
};

/** @param {GameEvent} event @param {Context} ctx @param {Frame} frame @returns {Line | null} */
function tellRoom(event, ctx, frame) {
  const seat = seatOf(event);
  const text = handle(SENTENCES, event, ctx.name(seat), ctx, frame);
  return text ? { text, seat } : null;
}

/** The board's line for an event, or else the room's. @param {GameEvent} event @param {Context} ctx @param {Frame} frame @returns {Line | null} */
export function lineFor(event, ctx, frame) {
  const told = ctx.board.tell(event, ctx, frame) ?? tellRoom(event, ctx, frame);
  if (!told) return null;
  const { view, mine } = ctx;
  const retell = () => {
    const then = Object.assign(offStage(ctx), { view, mine, seat: ctx.seat });
    return lineFor(event, then, frame);
  };
  return { ...(typeof told === "string" ? { text: told } : told), retell };
}

/** A context in which to tell the past, whose views must not reach the screen. @param {Context} ctx */
export const offStage = ({ mode, element, board, mine }) =>
  Object.assign(new RoomContext(mode, element, () => {}), { board, mine });

/** @param {GameEvent} event @param {Context} ctx @returns {import("../ui/sound.js").Sound | null} */
export function roomSound(event, ctx) {
  if (event.type === "chatted" && !ctx.mine.includes(event.seat)) return "chat";
  return event.type === "joined" && !ctx.view.racing ? "join" : null;
}
