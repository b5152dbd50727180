// The last result and the last evening's finale, once the host has moved on. Both come from the log.

import { html } from "../lit.js";
import { RoomContext } from "../room/context.js";
import { loadBoard } from "../room/games.js";
import { api } from "../ui/api.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { code } from "../ui/page.js";
import { t } from "../ui/words.js";
import { finale, styles as finaleStyles, words as finaleWords } from "./finale.js";
import { fetchRaces } from "./replay/archive.js";

/** @import { Context } from "../room/board.js" */
/** @import { Race } from "./replay/archive.js" */

export const styles = [...finaleStyles, "watch/recap.css"];
export const words = [...finaleWords, "recap"];

/** The room as this device saw it when a race ended. @param {Context} ctx @param {Race} race */
async function lookBack(ctx, { race, game, last_seq: seq }) {
  const [{ frames }, board] = await Promise.all([
    api(`/rooms/${code}/races/${race}/frames?after=${(seq ?? 1) - 1}`),
    loadBoard(game),
  ]);
  const past = Object.assign(new RoomContext("replay", ctx.element, () => {}), { board, mine: ctx.mine });
  past.show(frames[frames.length - 1].view);
  return past;
}

/** @param {Context} ctx @param {() => string} title @param {(race: Race) => unknown} wanted @param {(past: Context) => unknown} draw */
async function openRecap(ctx, title, wanted, draw) {
  try {
    const race = (await fetchRaces()).findLast((each) => each.last_seq && wanted(each));
    if (!race) return toast(t("recap-none"), "news");
    const drawing = html`<div class="recap">${draw(await lookBack(ctx, race))}</div>`;
    openDialog(title, () => drawing, { lasting: true });
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {Context} ctx */
export const openLastResult = (ctx) =>
  openRecap(
    ctx,
    () => t("recap-result"),
    (race) => race.winners.length,
    (past) => past.board.result(past),
  );

/** @param {Context} ctx @param {number} race the last before this evening */
export const openLastFinale = (ctx, race) =>
  openRecap(
    ctx,
    () => t("recap-finale"),
    (each) => each.race === race,
    finale,
  );
