// A spectator's own pick of the winner, and the dialog to make it in.

import { html, nothing } from "../lit.js";
import { driver, keepDriver } from "../room/keys.js";
import { isNumbered, whyNumbered } from "../room/numbered.js";
import { randomHex } from "../ui/api.js";
import { openDialog } from "../ui/dialog.js";
import { recall, remember } from "../ui/memory.js";
import { announce, toast } from "../ui/notices.js";
import { code } from "../ui/page.js";
import { count, isolate, sentence, verbatim } from "../ui/text.js";
import { contenderArt, fetchTips, followTips, leaderboard, tips } from "./tips.js";

/** @import { Context } from "../room/board.js" */
/** @import { Contender } from "../contract.js" */
/** @typedef {{secret?: string, name?: string, pick?: Contender & {race: number, game: string}}} Fan */

/** Who this browser is in the room's stands. @returns {Fan} */
const fan = () => recall(`fan:${code}`, {});

/** @param {Fan} changes */
const keepFan = (changes) => remember(`fan:${code}`, { ...fan(), ...changes });

/** The pick for the race under way, or else for the next, while it is still in that race. @param {Context} ctx */
export function myPick({ view }) {
  const { pick } = fan();
  if (pick?.race !== view.race || pick.game !== view.game) return null;
  const label = view.seats.find(({ id }) => id === pick.id)?.name ?? pick.label;
  return view.contenders?.every(({ id }) => id !== pick.id) ? null : { ...pick, label };
}

/** A pick lapses with a player who is no longer in the race, and its fan can pick again. @param {Context} ctx */
export function dropLapsedPick(ctx) {
  const { pick } = fan();
  if (pick?.race !== ctx.view.race || pick.game !== ctx.view.game || myPick(ctx)) return;
  keepFan({ pick: undefined });
  toast(`${isolate(pick.label)} is out of this race, so that pick does not count. Pick again.`, "news");
}

/** @param {import("../contract.js").RaceEnded} ended */
export function tellOutcome({ race, winners }) {
  const { pick } = fan();
  if (!pick || pick.race !== race || !winners.length) return;
  const who = isolate(pick.label);
  toast(winners.includes(pick.id) ? `You called it: ${who} wins!` : `No luck with ${who} this time.`, "news");
}

/** Sends a name that is new, and finds out whether another fan has it. @param {Context} ctx @param {HTMLInputElement} nameField */
async function correctName(ctx, nameField) {
  const name = nameField.value.trim();
  const { secret } = fan();
  if (!name || !secret || name === fan().name) return;
  try {
    const given = (await fetchTips(ctx, { fan: secret, name })) ?? name;
    keepFan({ name: given });
    keepDriver({ name });
    if (isNumbered(name, given)) toast(whyNumbered(name, given), "news");
    if (nameField.value.trim() === name) nameField.value = given;
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {Context} ctx @param {Contender} contender @param {HTMLInputElement} nameField */
async function pick(ctx, contender, nameField) {
  const { race, game } = ctx.view;
  const name = nameField.value.trim();
  if (!name) {
    nameField.focus();
    toast("Type a name for the leaderboard, then pick.");
    return;
  }
  // Kept before asking, so that a lost answer does not make a second fan.
  const secret = fan().secret ?? randomHex();
  keepFan({ secret });
  try {
    await fetchTips(ctx, { fan: secret, name, race, pick: contender.id });
    keepFan({ pick: { ...contender, race, game } });
    announce(`You back ${isolate(contender.label)}.`);
    ctx.redraw();
    await correctName(ctx, nameField);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {Context} ctx @param {Contender[]} contenders @param {HTMLInputElement} nameField */
function ballot(ctx, contenders, nameField) {
  const choice = (/** @type {Contender} */ contender) => {
    const backers = tips(ctx).counts[contender.id];
    return html`<button class="button" aria-pressed=${myPick(ctx)?.id === contender.id} @click=${() => pick(ctx, contender, nameField)}>
      <span aria-hidden="true">${contenderArt(ctx, contender.id)}</span>
      <span class="seat-name">${verbatim(contender.label)}</span>
      <small>${sentence(backers ? count(backers, "fan") : "")}</small>
    </button>`;
  };
  return html`<div class="ballot" role="group" aria-label="Who will win?">${contenders.map(choice)}</div>`;
}

/** @param {Context} ctx */
function advice(ctx) {
  const { contenders, phase } = ctx.view;
  const backed = myPick(ctx) ? `You back ${isolate(myPick(ctx)?.label ?? "")}. ` : "";
  if (contenders)
    return backed ? `${backed}You can switch until the start.` : "Who will win? Pick before the start.";
  return `${backed}Picks open again ${phase === "finished" ? "with the next evening" : "after this race"}.`;
}

/** @param {Context} ctx */
export function openPicks(ctx) {
  // Made once, so that no redraw touches what is being typed.
  const nameField = Object.assign(document.createElement("input"), {
    className: "field",
    autocomplete: "nickname",
    enterKeyHint: "done",
    value: fan().name ?? driver().name ?? "",
    onchange: () => correctName(ctx, nameField),
  });
  const body = () => {
    const { contenders } = ctx.view;
    const tipsters = tips(ctx).leaderboard;
    return html`<p>${sentence(advice(ctx))}</p>
      <label class="fan-name" ?hidden=${!contenders && !fan().secret}><b>Your name</b>${nameField}</label>
      ${contenders ? ballot(ctx, contenders, nameField) : nothing}
      <h3>Top tipsters</h3>
      ${tipsters.length ? leaderboard(tipsters) : html`<p class="muted">Nobody yet. Pick a winner, and your name goes here.</p>`}`;
  };
  openDialog("The stands", body, { lasting: true, onClose: followTips(ctx) });
}
