// Earlier days' puzzles, a week at a time, with how each went.

import { html } from "../lit.js";
import { icon } from "../ui/art.js";
import { openDialog, redrawDialogs } from "../ui/dialog.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";
import { dayAfter, dayName, dayUrl, today } from "./days.js";
import { resultOf, streak } from "./record.js";

const WEEK = 7;

/** @param {string} day */
function row(day) {
  const { solved, misses, hints } = resultOf(day);
  const state = solved
    ? html`<small class="puzzle-tick">${icon("check")}${t("pz-archive-solved")}</small>`
    : html`<small class="muted">${sentence(misses + hints ? t("pz-archive-tried") : "")}</small>${icon("next")}`;
  const name =
    day === today() ? t("pz-today") : dayName(day, { weekday: "long", day: "numeric", month: "short" });
  return html`<li><a class="menu-item" href=${dayUrl(day)}><span translate="no">${name}</span>${state}</a></li>`;
}

export function openArchive() {
  let latest = today();
  const turnTo = (/** @type {string} */ day) => {
    latest = [day, today()].sort()[0];
    redrawDialogs();
  };
  // While a year is being typed, the field passes through 0002, 0020 and 0202.
  const pick = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    target.value >= target.min && target.validity.valid && turnTo(target.value);
  openDialog(
    () => t("pz-archive"),
    () => html`<p>${sentence(t("pz-archive-about", { days: streak() }))}</p>
      <ol class="puzzle-list">${Array.from({ length: WEEK }, (_, n) => row(dayAfter(latest, -n)))}</ol>
      <div class="puzzle-weeks">
        <button class="button square" data-taps="quick" aria-label=${t("pz-archive-earlier")}
          @click=${() => turnTo(dayAfter(latest, -WEEK))}>${icon("back")}</button>
        <input class="field" type="date" aria-label=${t("pz-archive-date")} min="2000-01-01" max=${today()}
          .value=${latest} @change=${pick}>
        <button class="button square" data-taps="quick" aria-label=${t("pz-archive-later")} aria-disabled=${latest === today()}
          @click=${() => turnTo(dayAfter(latest, WEEK))}>${icon("next")}</button>
      </div>`,
  );
}
