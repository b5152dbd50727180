// Whether a room is run for a crowd. Only then does a page fetch anything from `night/host/`.

import { lazy } from "./lazy.js";

/** @import { Context } from "./board.js" */

const hosting = lazy(() => import("../night/host/bar.js"));

/** A race night, a pub, or a room that has kept one of their switches. @param {Context["options"]} options */
export const isNight = (options) =>
  Boolean(options.bet_time || options.rotate || options.next_race || options.title || options.hide_code) ||
  options.door === "ask" ||
  !(options.reactions && options.picks) ||
  (options.queue && !options.host_plays);

/** The host's tools, once they are here. @param {Context} ctx */
export const hostTools = (ctx) => (ctx.isHost && isNight(ctx.view.options) ? hosting(ctx) : null);
