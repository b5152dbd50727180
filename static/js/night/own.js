// The one `Stands` of a room's page, since a socket listens for one account.

import { keysOf } from "../room/keys.js";
import { connection, tokenOf } from "../room/seats.js";
import { code } from "../ui/page.js";
import { Stands } from "./stands.js";

/** @import { Context } from "../room/board.js" */

/** Someone who has asked for a seat at the door is known by that request's token. */
function knocking() {
  const { asking } = keysOf(code);
  return asking?.atDoor ? asking.token : undefined;
}

/** @param {Context} ctx */
function follow(ctx) {
  const stands = new Stands(connection, () => tokenOf(ctx.mine[0]) ?? knocking());
  stands.onChange(ctx.redraw);
  return stands;
}

/** @param {Context} ctx */
export const ownStands = (ctx) => ctx.keep(follow);
