// The switch of the race caller, which is fetched only once it is on.

import { recall, remember } from "../ui/memory.js";
import { lazy } from "./lazy.js";

/** @import { Context } from "./board.js" */

const fetched = lazy(() => import("../caller/caller.js"));

/** Null until it has first been on. @type {import("../caller/caller.js").Caller | null} */
export let caller = null;

/** A TV has its own switch, so that the host's other tabs stay quiet. @param {Context} ctx @param {boolean} [byDefault] */
export const callerIsOn = (ctx, byDefault = false) => recall(`caller:${ctx.mode}`, byDefault);

/** @param {Context} ctx @param {boolean} on */
export const switchCaller = (ctx, on) => remember(`caller:${ctx.mode}`, on);

/** At each redraw. @param {import("./stage.js").Stage} stage @param {boolean} [byDefault] */
export function callTheRace(stage, byDefault) {
  const on = callerIsOn(stage.ctx, byDefault);
  const module = on && !caller && fetched(stage.ctx);
  if (module) caller = new module.Caller(stage);
  caller?.follow(stage.ctx, on);
}
