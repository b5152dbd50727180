// Who belongs to a room, whether or not they race tonight.

import { everyone } from "../room/everyone.js";
import { current } from "../ui/catalogue.js";

/** @import { View } from "../contract.js" */

const COLOURS = 12;
const MOST_NAMED = 4;

/** The people who have not left, by name. @param {View} view */
export function membersOf(view) {
  const { compare } = new Intl.Collator(current.locale, { numeric: true });
  const members = everyone(view).filter(({ bot, left }) => !bot && !left);
  return members.sort((a, b) => compare(a.name, b.name));
}

/** Someone whom the view has forgotten gets a colour from their id. @param {View} view @param {string} member */
export const colourOf = (view, member) =>
  everyone(view).find(({ id }) => id === member)?.colour ?? 1 + (Number(member.replace(/\D/g, "")) % COLOURS);

/** For a sentence that names the first few. @param {import("../room/board.js").Context} ctx @param {string[]} ids */
export function absentees(ctx, ids) {
  const names = ids.slice(0, MOST_NAMED).map(ctx.name);
  return { names, count: names.length, more: ids.length - names.length };
}
