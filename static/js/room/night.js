// Whether a room is run for a crowd. Only then does a page fetch anything from `night/`.

import { lazy, onDemand } from "./lazy.js";

/** @import { Context } from "./board.js" */

const hosting = lazy(() => import("../night/host/bar.js"));
const loadGuest = () => import("../night/guest/guest.js");
const guesting = lazy(loadGuest);

/** A race night, a pub, or a room that has kept one of their switches. @param {Context["options"]} options */
export const isNight = (options) =>
  Boolean(options.bet_time || options.rotate || options.next_race || options.title || options.hide_code) ||
  options.door === "ask" ||
  !(options.reactions && options.picks) ||
  (options.queue && !options.host_plays);

/** The host's tools, once they are here. @param {Context} ctx */
export const hostTools = (ctx) => (ctx.isHost && isNight(ctx.view.options) ? hosting(ctx) : null);

/** The betting screens: undefined in a room with no betting, and null until they are here. @param {Context} ctx */
export const guestTools = (ctx) =>
  ctx.view.options.bet_time || ctx.view.betting ? guesting(ctx) : undefined;

/** For what cannot be decided without them. @param {Context} ctx */
export const awaitGuestTools = (ctx) => (guestTools(ctx) === null ? onDemand(loadGuest) : guestTools(ctx));
