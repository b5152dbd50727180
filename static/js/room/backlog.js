// The feed's lines from before this page came, or from while it was cut off.

import { api } from "../ui/api.js";
import { code } from "../ui/page.js";
import { lineFor, offStage } from "./commentary.js";

/** @import { Frame } from "./board.js" */
/** @import { Stage } from "./stage.js" */

const RECORDS = 24;

/** @param {Stage} stage @param {number} seen the last record that it has told @param {Omit<Frame, "events">} welcome */
export async function fillFeed(stage, seen, { seq, view }) {
  const race = view.racing ? view.race : view.race - 1;
  const { frames } = await api(`/rooms/${code}/races/${race}/frames?last=${RECORDS}`);
  await stage.reached(seq);
  const { ctx } = stage;
  if (!ctx.view.table || ctx.view.game !== view.game) return;
  // A sentence is told against the view before its event.
  const past = offStage(ctx);
  for (const frame of frames) past.meet(frame.view);
  // So that the page can drop the name of someone who went before it came.
  for (const { view: seen } of [...frames, ctx]) ctx.meet(seen);
  for (const [i, frame] of frames.entries()) {
    const before = frame.events.some(({ type }) => type === "race_started") ? frame : frames[i - 1];
    if (!before || frame.seq <= seen || frame.seq > seq) continue;
    past.view = before.view;
    for (const event of frame.events) stage.note(lineFor(event, past, frame), frame.seq);
  }
  ctx.redraw();
}
