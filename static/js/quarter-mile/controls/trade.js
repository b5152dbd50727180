// The way to the trade sheet, whose code is fetched only when someone asks.

import { onDemand } from "../../room/lazy.js";

/** @param {import("../types.js").Ctx} ctx @param {{card?: string, to?: string}} [start] what was tapped to get here */
export async function openTrade(ctx, start = {}) {
  const sheet = await onDemand(() => import("./trading/sheet.js"));
  if (ctx.view.racing) sheet?.openSheet(ctx, start);
}
