// Whether a room is a club. Only then does its page fetch anything from `club/room/`.

import { lazy, onDemand } from "./lazy.js";

/** @import { Context } from "./board.js" */

const tools = lazy(() => import("../club/room/tools.js"));

/** Undefined in an ordinary room, and null until they are here. @param {Context} ctx */
export const clubTools = (ctx) => (ctx.view.club ? tools(ctx) : undefined);

/** @param {Context} ctx */
export const openNaming = async (ctx) => (await onDemand(() => import("../club/naming.js")))?.openNaming(ctx);
