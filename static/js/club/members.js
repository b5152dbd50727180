// Who belongs to a room, whether or not they race tonight.

import { everyone } from "../room/everyone.js";

/** @import { View } from "../contract.js" */

const COLOURS = 12;

/** The people who have not left. @param {View} view */
export const membersOf = (view) => everyone(view).filter(({ bot, left }) => !bot && !left);

/** Someone whom the view has forgotten gets a colour from their id. @param {View} view @param {string} member */
export const colourOf = (view, member) =>
  everyone(view).find(({ id }) => id === member)?.colour ?? 1 + (Number(member.replace(/\D/g, "")) % COLOURS);
