// Who is what in a club, as the view says.

/** @import { Context } from "../../room/board.js" */

/** These screens are only drawn for a club. @param {Context} ctx */
export const clubOf = (ctx) => /** @type {import("../../contract.js").ClubView} */ (ctx.view.club);

/** The owner's seat, if this device has it. @param {Context} ctx */
export const asOwner = (ctx) => ctx.mine.find((id) => id === clubOf(ctx).owner);

/** Whether this device is the host, and more than a stand-in. @param {Context} ctx */
export const mayCorrect = (ctx) => ctx.isHost && clubOf(ctx).in_charge.includes(ctx.view.host ?? "");

/** @param {Context} ctx @param {string} id */
export const isBenched = (ctx, id) => clubOf(ctx).bench.some((seat) => seat.id === id);

/** Whether they would not race, even with a seat free. @param {Context} ctx @param {string} id */
export const isOut = (ctx, id) => clubOf(ctx).sitting_out.includes(id) || clubOf(ctx).missing.includes(id);
