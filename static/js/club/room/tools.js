// All that a club adds to a room's page. `room/club.js` fetches it.

import { connection } from "../../room/seats.js";
import { code } from "../../ui/page.js";
import { forgetClub, keepClub } from "../kept.js";
import { followCorrections } from "../results.js";
import { tellNews } from "./news.js";
import { openOffice } from "./office.js";

/** @import { Context } from "../../room/board.js" */

export { bench, benchStrip, missingLine } from "./bench.js";
export { gridIsFull, invitation } from "./join.js";
export { openLeave } from "./leaving.js";
export { banner, lobbyTable } from "./lobby.js";
export { memberItems, openRemove } from "./member.js";
export { menuItems } from "./office.js";
export { isReunion, reunion } from "./reunion.js";

export const styles = ["club/table.css", "club/room.css"];
export const words = ["club", "club-room"];

/** Runs once for a page. @param {Context} ctx */
function begin(ctx) {
  followCorrections(connection);
  connection.on("update", (frame) => tellNews(ctx, frame));
  return { kept: "" };
}

/** At each redraw: keeps the home page's list true, and opens the office for a link from the results. @param {Context} ctx */
export function keepUp(ctx) {
  const state = ctx.keep(begin);
  const [name, member] = [ctx.view.club?.name ?? "", ctx.mine[0]];
  if (state.kept !== `${member} ${name}`) {
    state.kept = `${member} ${name}`;
    if (member) keepClub({ code, name, member });
    else forgetClub(code);
  }
  if (member && location.hash === "#club") {
    history.replaceState(history.state, "", location.pathname + location.search);
    openOffice(ctx);
  }
}
