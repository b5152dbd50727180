// This phone's side of the stands, held in step with the race on its screen.

import { ownStands } from "../own.js";

/** @import { Account, ToteMessage } from "../../contract.js" */
/** @import { Context } from "../../room/board.js" */
/** @typedef {{account: Account, tote: ToteMessage}} Purse */

const newShown = () => ({ purse: /** @type {Purse | null} */ (null) });

/** Null for someone who is not in the stands. @param {Context} ctx */
export function purseOf(ctx) {
  const { account, tote } = ownStands(ctx);
  const shown = ctx.keep(newShown);
  if (account?.state !== "in" || !tote) shown.purse = null;
  else {
    // The winnings arrive while the board is still playing the last move, and would give it away.
    const early = ctx.view.racing && account.won !== null && ctx.view.betting?.race === tote.race;
    if (!early || !shown.purse) shown.purse = { account, tote };
  }
  return shown.purse;
}

/** @param {Context} ctx @param {Purse} purse */
export function momentOf({ view }, { tote }) {
  if (view.phase === "finished") return "over";
  if (!view.betting || view.betting.race !== tote.race) return "waiting";
  if (view.betting.open) return "betting";
  return view.racing || !tote.payout ? "running" : "paid";
}

/** @param {Record<string, number>} stakes */
export const sumOf = (stakes) => Object.values(stakes).reduce((sum, stake) => sum + stake, 0);
