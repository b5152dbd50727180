// What a spectator can do, in a row under the board.

import { html } from "../lit.js";
import { icon } from "../ui/art.js";
import { count, isolate, sentence } from "../ui/text.js";
import { REACTIONS, reactionArt } from "./cheers.js";
import { dropLapsedPick, myPick, openPicks, tellOutcome } from "./picks.js";

/** @import { RaceEnded } from "../contract.js" */
/** @import { Context } from "../room/board.js" */
/** @import { Reaction } from "./cheers.js" */
/** @import { Connection } from "../room/connection.js" */

export const styles = ["watch/bar.css", "watch/ranking.css"];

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
    tellOutcome(ended);
    ended = undefined;
  }
}

/** @param {Context} ctx */
function picksButton(ctx) {
  const pick = myPick(ctx);
  const due = ctx.view.contenders && !pick;
  const label = pick ? `Backing ${isolate(pick.label)}` : due ? "Pick a winner" : "Top tipsters";
  return html`<button class="button picks-button ${due ? "due" : ""}" @click=${() => openPicks(ctx)}>
    ${icon("trophy")}${sentence(label)}
  </button>`;
}

/** @param {Context} ctx @param {Connection} connection */
export function standsBar(ctx, connection) {
  followOutcome(ctx, connection);
  dropLapsedPick(ctx);
  const reaction = (/** @type {[string, string]} */ [kind, label]) =>
    html`<button class="button square bare" data-taps="quick" aria-label=${label} title=${label}
      @click=${() => connection.post({ type: "react", reaction: /** @type {Reaction} */ (kind) })}>${reactionArt(kind)}</button>`;
  return html`<div class="stands-bar">
    <p class="muted">${icon("eye")} ${sentence(`${count(ctx.spectators, "fan")} in the stands`)}</p>
    <div class="reactions" role="group" aria-label="React">${Object.entries(REACTIONS).map(reaction)}</div>
    ${picksButton(ctx)}
  </div>`;
}
