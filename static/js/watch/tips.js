// How the spectators have picked, and their leaderboard. Only a page that shows these asks for them.

import { html, nothing } from "../lit.js";
import { keysOf, pastTokens } from "../room/keys.js";
import { avatar } from "../room/widgets/seat.js";
import { api } from "../ui/api.js";
import { code } from "../ui/page.js";
import { verbatim } from "../ui/text.js";
import { t } from "../ui/words.js";

/** @import { Context } from "../room/board.js" */
/** @import { FanName, NewPick, Picks as Tips, Tipster } from "../contract.js" */

const REFRESH_MS = 3000;
/** The wait grows with the crowd, so that all of it together asks about ten times a second at most. */
const MS_A_SPECTATOR = 100;

/** @type {Tips} */
let latest = { race: 0, counts: {}, leaderboard: [] };
let fetchedIn = "";

/** While picks are closed, the tips change only when this does. @param {Context} ctx */
const spell = ({ view }) => `${view.race} ${view.racing} ${view.contenders !== null}`;

/** @param {Context} ctx @returns {Tips} */
export const tips = ({ view }) => (latest.race === view.race ? latest : { ...latest, counts: {} });

/** Of those who have called a winner. @param {Context} ctx @param {number} most */
export const bestTipsters = (ctx, most) =>
  tips(ctx)
    .leaderboard.filter(({ right }) => right)
    .slice(0, most);

/** @param {NewPick | FanName} [change] */
function ask(change) {
  if (!change) return api(`/rooms/${code}/picks`);
  const [former, [seatToken]] = [pastTokens(code), keysOf(code).tokens];
  return "pick" in change
    ? api(`/rooms/${code}/picks`, { ...change, former }, seatToken)
    : api(`/rooms/${code}/picks/name`, { ...change, former }, seatToken);
}

/**
 * Throws a `Refusal`.
 * @param {Context} ctx @param {NewPick | FanName} [change] a pick or a name, to send on the way
 * @returns {Promise<string | undefined>} after a name, the one that the fan goes by
 */
export async function fetchTips(ctx, change) {
  const askedIn = spell(ctx);
  /** @type {Tips & {name?: string}} */
  const { name, ...fetched } = await ask(change);
  [latest, fetchedIn] = [fetched, askedIn];
  ctx.redraw();
  return name;
}

/** What is on screen stays there if the server does not answer. @param {Context} ctx */
export const refreshTips = (ctx) => fetchTips(ctx).catch(() => {});

/** A name has been changed or struck out: none shows until they have been fetched afresh. @param {Context} ctx */
export function forgetTips(ctx) {
  [latest, fetchedIn] = [{ ...latest, leaderboard: [] }, ""];
  refreshTips(ctx);
}

/** For when a whole crowd wants them at the same moment. @param {Context} ctx */
export const refreshTipsInTurn = (ctx) =>
  setTimeout(refreshTips, Math.random() * ctx.spectators * MS_A_SPECTATOR, ctx);

/**
 * Fetches them whenever they can have changed.
 * @param {Context} ctx
 * @returns {() => void} stops it
 */
export function followTips(ctx) {
  let timer = 0;
  const look = () => {
    if (!document.hidden && (ctx.view.contenders !== null || fetchedIn !== spell(ctx))) refreshTips(ctx);
    // A room has few TVs, however large its crowd.
    const crowd = ctx.mode === "tv" ? 0 : ctx.spectators;
    timer = setTimeout(look, Math.max(REFRESH_MS, crowd * MS_A_SPECTATOR));
  };
  look();
  return () => clearTimeout(timer);
}

/** @param {Context} ctx @param {string} id */
export const contenderArt = (ctx, id) => ctx.board.contender?.(id, ctx) ?? avatar(ctx, id);

/** A contender's own `label` is English, and the view lists none once picks close. @param {Context} ctx @param {string} id */
export const contenderName = (ctx, id) =>
  ctx.board.contenderName?.(id, ctx) ?? ctx.seat(id)?.name ?? ctx.name(id);

/** @param {Tipster[]} tipsters best first */
export function leaderboard(tipsters) {
  if (!tipsters.length) return nothing;
  const row = (/** @type {Tipster} */ { name, right, picks }) =>
    html`<li translate="no">
      <b class="rank">${right ? 1 + tipsters.findIndex((other) => other.right === right && other.picks === picks) : "–"}</b>
      <span class="seat-name">${verbatim(name)}</span> <span class="muted">${t("rank-called", { right, picks })}</span>
    </li>`;
  return html`<ol class="ranking" aria-label=${t("rank-tipsters")}>${tipsters.map(row)}</ol>`;
}
