// "Check the dice": fetches the room's log and draws every race again, here in the browser.

import { html, nothing } from "../lit.js";
import { ofType } from "../room/events.js";
import { raceName } from "../room/widgets/progress.js";
import { api, Refusal } from "../ui/api.js";
import { icon } from "../ui/art.js";
import { openDialog, redrawDialogs } from "../ui/dialog.js";
import { announce } from "../ui/notices.js";
import { root } from "../ui/page.js";
import { sentence } from "../ui/text.js";
import { commas, isolate, rich, sentences, t } from "../ui/words.js";
import { matches } from "./draws.js";

/** @import { Check } from "./verify.js" */
/** @import { Draw } from "./draws.js" */
/** @typedef {"dice" | "draw"} Luck */
/** @typedef {Map<string, string>} Names by seat */

const SIGNS = { fair: "check", partly: "help", unfinished: "lock", failed: "warning" };
const HAPPENINGS = /** @type {const} */ (["bump", "flat", "server", "real"]);

export const styles = ["fair-dice.css"];
export const words = ["fair-dice"];

/** A draw's row in the table. @param {Draw} draw @param {Names} names */
function cells({ what, of = "", logged, drawn }, names) {
  const name = (/** @type {string} */ id) => isolate(names.get(id) ?? id);
  const happening = (/** @type {string} */ item) => {
    const word = HAPPENINGS.find((each) => each === item);
    const [first, second] = item.split("-");
    return word ? t(`fair-cell-${word}`) : t("fair-cell-dice", { first, second });
  };
  const cell = (/** @type {string[]} */ items) =>
    (what === "turn" ? commas(items.map(happening)) : items.map(name).join(" ")) || t("fair-cell-nothing");
  return {
    what: t(`fair-row-${what}`, { name: name(`${of}`), turn: of }),
    logged: cell(logged),
    drawn: cell(drawn),
  };
}

/** @param {Check} check @param {Names} names */
function finding({ verdict, problem, draws, typed }, names) {
  if (verdict === "unfinished") return t("fair-sealed");
  if (typeof problem === "string") return t(`fair-failed-${problem}`);
  if (problem) return t("fair-failed-draw", cells(problem, names));
  if (verdict === "partly") return t("fair-partly", { count: draws.length });
  return sentences(t("fair-match", { count: draws.length }), typed > 0 && t("fair-typed", { count: typed }));
}

/** @param {Check[]} checks @param {Luck} luck */
function summary(checks, luck) {
  const having = (/** @type {string} */ verdict) =>
    checks.filter((check) => check.verdict === verdict).length;
  if (having("failed")) return t("fair-failures", { count: having("failed") });
  if (having("partly")) return t("fair-some");
  if (checks.some((check) => check.verdict === "fair" && check.typed)) return t("fair-servers");
  return having("fair") ? t("fair-all", { luck }) : t("fair-none");
}

/** @param {Check} check @param {string} race @param {Names} names */
function raceRow(check, race, names) {
  const { verdict, commitment, secret, salt, draws } = check;
  const row = (/** @type {Draw} */ draw) => {
    const { what, logged, drawn } = cells(draw, names);
    return html`<tr class=${matches(draw) ? "" : "problem"} translate=${draw.what === "turn" ? nothing : "no"}>
      <th scope="row">${what}</th><td>${logged}</td><td>${drawn}${matches(draw) ? "" : " ✕"}</td>
    </tr>`;
  };
  const table = html`<table>
    <thead><tr><th>${t("fair-col-draw")}</th><th>${t("fair-col-logged")}</th><th>${t("fair-col-drawn")}</th></tr></thead>
    <tbody>${draws.map(row)}</tbody>
  </table>`;
  return html`<details class="fold fair-race ${verdict}">
    <summary>${icon(SIGNS[verdict])}<span>${rich("fair-race", { race, finding: finding(check, names) })}</span></summary>
    <dl translate="no">
      <dt>${t("fair-seal")}</dt><dd>${commitment}</dd>
      <dt>${t("fair-secret")}</dt><dd>${secret ?? "…"}</dd>
      <dt>${t("fair-salt")}</dt><dd>${salt || t("fair-no-salt")}</dd>
    </dl>
    ${draws.length ? table : nothing}
  </details>`;
}

/** @param {string} code the room's @param {Luck} [luck] what its game leaves to chance */
export async function openDiceCheck(code, luck = "dice") {
  let headline = () => t("fair-working", { luck });
  /** @type {Check[]} */
  let checks = [];
  const names = new Map([["paul", "Paul"]]);
  openDialog(
    () => t(`fair-check-${luck}`),
    () => html`<h3 class="fair-verdict ${checks.some((check) => check.verdict === "failed") ? "problem" : ""}">${icon("shield")} ${sentence(headline())}</h3>
      <p class="muted">${t("fair-how", { luck })}</p>
      <div>${checks.map((check) => raceRow(check, raceName(check, checks), names)).reverse()}</div>
      <p class="muted">${t("fair-limit", { luck })}
        ${rich("fair-yourself", { command: html`<code translate="no" dir="ltr">speedway verify</code>` })}</p>
      <a class="button" href="${root}/api/rooms/${code}/download" download>${icon("download")} ${t("fair-download")}</a>`,
  );
  try {
    const [{ verify }, log] = await Promise.all([import("./verify.js"), api(`/rooms/${code}/download`)]);
    for (const record of log.records) {
      for (const { seat, name } of ofType(record.events, "joined")) names.set(seat, name);
    }
    checks = verify(log.records);
    headline = () => summary(checks, luck);
  } catch (error) {
    headline = () => (error instanceof Refusal ? error.message : t("fair-missing"));
  }
  redrawDialogs();
  announce(headline());
}
