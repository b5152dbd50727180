// Three small puzzles, with a sentence of coaching at each move.

import { html } from "../lit.js";
import { icon, pieceArt } from "../ui/art.js";
import { openDialog } from "../ui/dialog.js";
import { recall, remember } from "../ui/memory.js";
import { root } from "../ui/page.js";
import { t } from "../ui/words.js";

/** @typedef {{name: string, title: () => string, coaching: (() => string)[], moral: () => string}} Lesson */

/** @type {Lesson[]} */
export const LESSONS = [
  {
    name: "exact-steps",
    title: () => t("pz-steps"),
    coaching: [() => t("pz-steps-first"), () => t("pz-steps-second"), () => t("pz-lesson-finish")],
    moral: () => t("pz-steps-moral"),
  },
  {
    name: "blocking",
    title: () => t("pz-blocking"),
    coaching: [() => t("pz-blocking-first"), () => t("pz-blocking-second")],
    moral: () => t("pz-blocking-moral"),
  },
  {
    name: "boxing-in",
    title: () => t("pz-boxing"),
    coaching: [() => t("pz-boxing-first"), () => t("pz-boxing-second"), () => t("pz-lesson-finish")],
    moral: () => t("pz-boxing-moral"),
  },
];

/** The lessons that are done. Null until they have been offered. */
const done = () => recall("puzzle-lessons", /** @type {string[] | null} */ (null));

/** @param {Lesson} lesson */
export const lessonUrl = ({ name }) => `${root}/puzzle?lesson=${name}`;

/** @param {Lesson} lesson */
export const pass = ({ name }) => remember("puzzle-lessons", [...new Set([...(done() ?? []), name])]);

export function openLessons() {
  remember("puzzle-lessons", done() ?? []);
  const passed = (/** @type {Lesson} */ { name }) => done()?.includes(name);
  const row = (/** @type {Lesson} */ lesson, /** @type {number} */ n) =>
    html`<li><a class="menu-item" href=${lessonUrl(lesson)}>
      ${pieceArt("car", n + 1, n + 1)}<span>${lesson.title()}</span>
      ${passed(lesson) ? html`<small class="puzzle-tick">${icon("check")}${t("done")}</small>` : icon("next")}
    </a></li>`;
  openDialog(
    () => t("pz-lessons"),
    (close) => html`<p>${t("pz-lessons-offer")}</p>
      <ol class="puzzle-list">${LESSONS.map(row)}</ol>
      <a class="main-button" href=${lessonUrl(LESSONS.find((lesson) => !passed(lesson)) ?? LESSONS[0])}>
        ${t("pz-lessons-start")}${icon("go")}
      </a>
      <button class="button" @click=${close}>${t("pz-lessons-skip")}</button>`,
  );
}

export const offerLessonsOnce = () => done() ?? openLessons();
