// The puzzle page: today's, the day of `?date=`, or the lesson of `?lesson=`.

import { html, render } from "../lit.js";
import { loadBoard } from "../room/games.js";
import { Stage } from "../room/stage.js";
import { api, Refusal } from "../ui/api.js";
import { icon, picture } from "../ui/art.js";
import { onLanguage } from "../ui/catalogue.js";
import { redrawDialogs } from "../ui/dialog.js";
import { announce } from "../ui/notices.js";
import { byId, root, topDialog } from "../ui/page.js";
import { playSound } from "../ui/sound.js";
import { guardTaps } from "../ui/taps/guard.js";
import { sentence } from "../ui/text.js";
import { sentences, t } from "../ui/words.js";
import { dayName, today } from "./days.js";
import { LESSONS, offerLessonsOnce, pass } from "./lessons.js";
import { topBar } from "./menu.js";
import { note, resultOf } from "./record.js";
import { screen, task, taskInWords, verdictInWords } from "./screen.js";
import { Sitting } from "./sitting.js";

const asked = new URLSearchParams(location.search);
const name = asked.get("lesson") || asked.get("date") || today();
const lesson = LESSONS.find((each) => each.name === name);
/** Settled now, so that midnight does not break the streak of someone who is still thinking. */
const timing = name >= today() ? "on-time" : "late";

/** @type {Sitting | undefined} */
let sitting;
/** @type {Error | undefined} */
let trouble;
/** At the last drawing. @type {boolean | undefined} */
let wasPlaying;

const stage = new Stage("play", byId("stage"), draw);

/** @param {Error} error */
function notice(error) {
  const lasting = error instanceof Refusal && ["bad_date", "not_found"].includes(error.code);
  return html`<section class="panel kerb stack puzzle-notice">
    ${picture("cone")}<h2>${t("pz-missing")}</h2>
    <p>${sentence(error instanceof Refusal ? error.message : t("unreachable"))}</p>
    <a class="main-button" href=${lasting && name !== today() ? `${root}/puzzle` : location.href}>
      ${sentence(lasting && name !== today() ? t("pz-to-puzzle") : t("pz-retry"))}${icon("go")}
    </a>
  </section>`;
}

function draw() {
  const aside = lesson
    ? t("pz-lesson-of", { lesson: LESSONS.indexOf(lesson) + 1, lessons: LESSONS.length })
    : sitting && dayName(name);
  render(topBar(stage.ctx, lesson?.title() ?? t("pz-title"), aside ?? ""), byId("top"));
  const drawing = trouble ? notice(trouble) : sitting && stage.ctx.view.table && screen(sitting, lesson);
  if (!drawing) return;
  byId("warming-up")?.remove();
  render(drawing, byId("stage"));
  byId("task").hidden = !sitting;
  if (sitting) render(task(sitting, lesson), byId("task"));
  followWithFocus();
}

/** When the verdict takes the place of the controls, or gives it back, Enter must do the next thing. */
function followWithFocus() {
  const playing = sitting?.phase === "playing";
  if (wasPlaying === !playing && !topDialog()) {
    const next = document.querySelector(playing ? ".loop-scroller" : ".puzzle-verdict .main-button");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
  wasPlaying = playing;
}

/** @param {import("./sitting.js").News} news */
function onNews(news) {
  if (!sitting) return;
  const { progress } = sitting;
  if (lesson) {
    if (news === "solved") pass(lesson);
  } else if (news === "missed") note(name, ({ misses }) => ({ misses: misses + 1 }));
  else if (news === "hinted") note(name, ({ hints }) => ({ hints: hints + 1, progress }));
  else if (news === "right") note(name, () => ({ progress }));
  else if (news === "solved") note(name, () => ({ solved: timing, progress: undefined }));
  if (news === "solved") playSound("win");
  if (news === "right") announce(taskInWords(sitting, lesson));
  else if (news !== "hinted") announce(sentences(...verdictInWords(sitting, lesson)));
}

async function start() {
  draw();
  try {
    const [puzzle] = await Promise.all([api(`/puzzles/${encodeURIComponent(name)}`), loadBoard("loop-race")]);
    const [fresh, { progress }] = [new Sitting(stage, puzzle, onNews), resultOf(name)];
    if (progress) await fresh.recover(progress);
    sitting = fresh;
  } catch (error) {
    trouble = /** @type {Error} */ (error);
    return draw();
  }
  await sitting.resume(resultOf(name).solved ? "solved" : "playing");
  if (!lesson) offerLessonsOnce();
}

onLanguage(() => {
  draw();
  redrawDialogs();
});
// A tab that is left open overnight comes back to the new day's puzzle, unless it was in the middle of one.
document.addEventListener("visibilitychange", () => {
  const stale = !lesson && !asked.has("date") && name !== today();
  if (stale && !document.hidden && resultOf(name).solved) location.reload();
});
guardTaps();
start();
