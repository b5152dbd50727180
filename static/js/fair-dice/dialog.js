// "Check the dice": fetches the room's log and draws every race again, here in the browser.

import { html, nothing } from "../lit.js";
import { ofType } from "../room/events.js";
import { raceName } from "../room/widgets/progress.js";
import { api, Refusal } from "../ui/api.js";
import { icon } from "../ui/art.js";
import { openDialog, redrawDialogs } from "../ui/dialog.js";
import { announce } from "../ui/notices.js";
import { root } from "../ui/page.js";
import { count, isolate, sentence } from "../ui/text.js";

/** @import { Check } from "./verify.js" */

const SIGNS = { fair: "check", partly: "help", unfinished: "lock", failed: "warning" };

export const styles = ["fair-dice.css"];

const WORDS = {
  dice: { working: "Rolling it all again…", fair: "The dice were fair", drawn: "every card and roll" },
  draw: { working: "Drawing it all again…", fair: "The draw was fair", drawn: "the order for the grid" },
};

/** @param {Check} check */
function finding({ verdict, problem, draws, typed }) {
  if (verdict === "unfinished") return "Still sealed. Its secret is revealed at the finish.";
  if (verdict === "failed") return `Failed. ${problem}`;
  const real = typed ? ` Its ${count(typed, "roll")} of real dice cannot be checked.` : "";
  return verdict === "partly"
    ? `Only partly checked: the room was moved or restored mid-race. The ${count(draws.length, "draw")} since then match.`
    : `Fair. The secret fits the seal, and all ${count(draws.length, "draw")} match.${real}`;
}

/** @param {Check[]} checks @param {string} allFair */
function summary(checks, allFair) {
  const having = (/** @type {string} */ verdict) =>
    checks.filter((check) => check.verdict === verdict).length;
  if (having("failed")) return `${count(having("failed"), "race")} failed the check`;
  if (having("partly")) return "Not everything could be checked";
  if (checks.some((check) => check.verdict === "fair" && check.typed)) return "The server’s draws were fair";
  return having("fair") ? allFair : "No race has finished yet";
}

/** @param {Check} check @param {string} title @param {Map<string, string>} names by seat */
function raceRow(check, title, names) {
  const named = (/** @type {string} */ text) =>
    text.replace(/\b(s\d+|paul)$/, (holder) => isolate(names.get(holder) ?? holder));
  const { verdict, commitment, secret, salt, draws } = check;
  const row = (/** @type {Check["draws"][0]} */ { what, logged, drawn }) =>
    html`<tr class=${logged === drawn ? "" : "problem"}><th scope="row">${named(what)}</th><td>${named(logged)}</td><td>${named(drawn)}${logged === drawn ? "" : " ✕"}</td></tr>`;
  const table = html`<table><thead><tr><th>Draw</th><th>In the log</th><th>From the secret</th></tr></thead><tbody>${draws.map(row)}</tbody></table>`;
  return html`<details class="fold fair-race ${verdict}">
    <summary>${icon(SIGNS[verdict])}<span><b>${title}:</b> ${finding(check)}</span></summary>
    <dl translate="no">
      <dt>Seal</dt><dd>${commitment}</dd><dt>Secret</dt><dd>${secret ?? "…"}</dd><dt>Salt</dt><dd>${salt || "none"}</dd>
    </dl>
    ${draws.length ? table : nothing}
  </details>`;
}

/** @param {string} code the room's @param {keyof typeof WORDS} [luck] what its game leaves to chance */
export async function openDiceCheck(code, luck = "dice") {
  let headline = WORDS[luck].working;
  /** @type {Check[]} */
  let checks = [];
  const names = new Map([["paul", "Paul"]]);
  openDialog(
    `Check the ${luck}`,
    () => html`<h3 class="fair-verdict ${checks.some((check) => check.verdict === "failed") ? "problem" : ""}">${icon("shield")} ${sentence(headline)}</h3>
      <p class="muted">Before each race the server seals a secret, and reveals it afterwards. Your browser draws ${WORDS[luck].drawn} again from that secret.</p>
      <div>${checks.map((check) => raceRow(check, raceName(check, checks), names)).reverse()}</div>
      <p class="muted">This cannot catch someone who can read the server’s database, and so see the ${luck} coming.
        To check on your own computer, run <code>speedway verify</code> on the log.</p>
      <a class="button" href="${root}/api/rooms/${code}/download" download>${icon("download")} Download the log</a>`,
  );
  try {
    const [{ verify }, log] = await Promise.all([import("./verify.js"), api(`/rooms/${code}/download`)]);
    for (const record of log.records) {
      for (const { seat, name } of ofType(record.events, "joined")) names.set(seat, name);
    }
    checks = verify(log.records);
    headline = summary(checks, WORDS[luck].fair);
  } catch (error) {
    headline =
      error instanceof Refusal
        ? error.message
        : "The check could not be loaded. Reload the page and try again.";
  }
  redrawDialogs();
  announce(headline);
}
