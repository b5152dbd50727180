// What a spectator can do, in a row under the board.

import { html, nothing } from "../lit.js";
import { icon } from "../ui/art.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";
import { REACTIONS, reactionArt } from "./cheers.js";
import { dropLapsedPick, myPick, openPicks, tellOutcome } from "./picks.js";

/** @import { RaceEnded } from "../contract.js" */
/** @import { Context } from "../room/board.js" */
/** @import { Reaction } from "./cheers.js" */
/** @import { Connection } from "../room/connection.js" */

export const styles = ["watch/bar.css", "watch/ranking.css"];
export const words = ["picks", "rankings", "cheers"];

/** The last race's end, held back until the board has shown it. @type {RaceEnded | undefined} */
let ended;
let listening = false;

/** @param {Context} ctx @param {Connection} connection */
function followOutcome(ctx, connection) {
  if (!listening) {
    listening = true;
    connection.on("update", ({ events }) => {
      ended = events.find((event) => event.type === "race_ended") ?? ended;
    });
  }
  if (ended && ctx.view.race > ended.race) {
    tellOutcome(ctx, ended);
    ended = undefined;
  }
}

/** @param {Context} ctx */
function picksButton(ctx) {
  const pick = myPick(ctx);
  const due = ctx.view.contenders && !pick;
  const label = pick ? t("pick-backing", { pick: pick.label }) : t(due ? "pick-due" : "rank-tipsters");
  return html`<button class="button picks-button ${due ? "due" : ""}" @click=${() => openPicks(ctx)}>
    ${icon("trophy")}${sentence(label)}
  </button>`;
}

/** @param {Context} ctx @param {Connection} connection */
export function standsBar(ctx, connection) {
  const { reactions, bet_time: betTime } = ctx.view.options;
  const picks = ctx.view.options.picks && !betTime;
  if (!reactions && !picks) return nothing;
  followOutcome(ctx, connection);
  dropLapsedPick(ctx);
  const reaction = (/** @type {Reaction} */ kind) =>
    html`<button class="button square bare" data-taps="quick" aria-label=${t(`cheer-${kind}`)} title=${t(`cheer-${kind}`)}
      @click=${() => connection.post({ type: "react", reaction: kind })}>${reactionArt(kind)}</button>`;
  return html`<div class="stands-bar">
    <p class="muted">${icon("eye")} ${sentence(t("pick-crowd", { count: ctx.spectators }))}</p>
    ${reactions ? html`<div class="reactions" role="group" aria-label=${t("pick-react")}>${REACTIONS.map(reaction)}</div>` : nothing}
    ${picks ? picksButton(ctx) : nothing}
  </div>`;
}
