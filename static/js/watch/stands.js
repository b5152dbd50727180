// The crowd's part of a room's page. Players fetch none of it until somebody cheers.

import { html } from "../lit.js";
import { lazy } from "../room/lazy.js";

/** @import { Context } from "../room/board.js" */
/** @import { Connection } from "../room/connection.js" */

/** @type {string[]} */
export const styles = [];

const bar = lazy(() => import("./bar.js"));
const cheering = lazy(() => import("./cheers.js"));

/** Reactions that have not been shown yet; null before the first. @type {Record<string, number>[] | null} */
let heard = null;
let listening = false;

/** Those in the queue or on a club's bench sit in the stands too. @param {Context} ctx */
const inTheStands = ({ mine, view }) =>
  mine.every((id) => [...view.queue, ...(view.club?.bench ?? [])].some((seat) => seat.id === id));

/** Drawn for players and spectators alike, at each redraw. @param {Context} ctx @param {Connection} connection */
export function stands(ctx, connection) {
  if (!listening) {
    listening = true;
    connection.on("reactions", ({ counts }) => {
      heard = [...(heard ?? []), counts];
      show(ctx);
    });
  }
  show(ctx);
  return html`${inTheStands(ctx) ? bar(ctx)?.standsBar(ctx, connection) : null}`;
}

/** @param {Context} ctx */
function show(ctx) {
  const cheers = heard && cheering(ctx);
  if (cheers) for (const counts of heard?.splice(0) ?? []) cheers.showCheers(ctx, counts);
}
