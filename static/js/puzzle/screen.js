// The task above the board, and under it either the race's own controls or the verdict.

import { html, nothing } from "../lit.js";
import { effects } from "../loop-race/board/motion.js";
import { board } from "../loop-race/board/race.js";
import { action } from "../loop-race/controls/action.js";
import { listenForKeys } from "../loop-race/controls/keys.js";
import { choices } from "../loop-race/controls/plan.js";
import { feed } from "../room/widgets/feed.js";
import { icon } from "../ui/art.js";
import { mainButton } from "../ui/controls.js";
import { root } from "../ui/page.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";
import { LESSONS, lessonUrl } from "./lessons.js";
import { openShare, resultInWords } from "./share.js";

/** @import { Lesson } from "./lessons.js" */
/** @import { Sitting } from "./sitting.js" */

/** What to do now. @param {Sitting} sitting @param {Lesson} [lesson] */
export function taskInWords({ puzzle: { moves }, spots, phase, hinted }, lesson) {
  if (phase === "playing" && hinted) return t("pz-hinted");
  if (phase === "solved") return t("pz-task", { moves });
  if (lesson) return lesson.coaching[spots.length]();
  return spots.length ? t("pz-right", { moves: moves - spots.length }) : t("pz-task", { moves });
}

/** A heading and a sentence. @param {Sitting} sitting @param {Lesson} [lesson] */
export function verdictInWords({ puzzle, phase, wrong }, lesson) {
  if (phase === "solved") return [t("pz-solved"), lesson?.moral() ?? resultInWords(puzzle.date)];
  const flaws = {
    beaten: () => t("pz-beaten"),
    boxed_in: () => t("pz-boxed-in"),
    out_of_moves: () => t("pz-out-of-moves", { moves: puzzle.moves }),
  };
  return [t("pz-wrong"), phase === "refuted" && wrong?.flaw ? flaws[wrong.flaw]() : t("pz-watch")];
}

/** @param {Sitting} sitting @param {Lesson} [lesson] */
export function task(sitting, lesson) {
  const { ctx, puzzle, spots, phase } = sitting;
  const ready = phase === "playing" && !ctx.busy && choices(ctx).length > 0;
  const pip = (/** @type {unknown} */ _, /** @type {number} */ n) =>
    html`<i class=${n < spots.length || phase === "solved" ? "made" : n === spots.length && phase !== "playing" ? "missed" : ""}></i>`;
  const beside =
    phase === "playing"
      ? { label: t("pz-hint"), sign: "help", act: () => ready && sitting.hint() }
      : phase === "solved"
        ? { label: t("pz-play-again"), sign: "replay", act: () => sitting.restart() }
        : { label: t("pz-watch-again"), sign: "replay", act: () => sitting.refute() };
  const longest = lesson?.coaching[0]() ?? t("pz-task", { moves: puzzle.moves });
  return html`<p data-room-for=${longest}>${sentence(taskInWords(sitting, lesson))}</p>
    <div class="puzzle-moves" role="img" aria-label=${t("pz-progress", { made: spots.length, moves: puzzle.moves })}>
      ${Array.from({ length: puzzle.moves }, pip)}
    </div>
    <button class="button" aria-disabled=${phase === "playing" && !ready} @click=${beside.act}>
      ${icon(beside.sign)}${sentence(beside.label)}
    </button>`;
}

/** @param {Sitting} sitting @param {Lesson} [lesson] */
function onward(sitting, lesson) {
  const { date, moves } = sitting.puzzle;
  if (sitting.phase !== "solved")
    return mainButton({ label: t("pz-retry"), icon: "replay", onClick: () => sitting.resume() });
  if (!lesson)
    return mainButton({ label: t("pz-share"), icon: "upload", onClick: () => openShare(date, moves) });
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  return html`<a class="main-button" href=${next ? lessonUrl(next) : `${root}/puzzle`}>
    ${sentence(next ? t("pz-next-lesson") : t("pz-to-puzzle"))}${icon("go")}
  </a>`;
}

/** @param {Sitting} sitting @param {Lesson} [lesson] */
function verdict(sitting, lesson) {
  const [title, text] = verdictInWords(sitting, lesson);
  return html`<section class="panel loop-action mine puzzle-verdict ${sitting.phase}" aria-labelledby="verdict">
    <h2 id="verdict">${sentence(title)}</h2>
    <p class="loop-prompt">${sentence(text)}</p>
    ${onward(sitting, lesson)}
  </section>`;
}

/** @param {Sitting} sitting @param {Lesson} [lesson] */
export function screen(sitting, lesson) {
  const { ctx, phase } = sitting;
  listenForKeys(ctx);
  return html`<div class="loop-race play" data-phase=${phase}>
    <div class="loop-board">${board(ctx, { whole: true })}${effects}</div>
    <div class="loop-side">${feed(ctx)}</div>
    ${phase === "playing" ? action(ctx) : nothing}
    ${phase === "playing" ? nothing : verdict(sitting, lesson)}
  </div>`;
}
