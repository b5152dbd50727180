// The replay page: which race is up, and what stands round it.

import { html, live, nothing, render } from "../../lit.js";
import { titleOf } from "../../room/games.js";
import { Stage } from "../../room/stage.js";
import { raceName } from "../../room/widgets/progress.js";
import { icon, picture } from "../../ui/art.js";
import { languagePicker } from "../../ui/language-picker.js";
import { toast } from "../../ui/notices.js";
import { byId, code, keepLanguage, roomUrl } from "../../ui/page.js";
import { guardTaps } from "../../ui/taps/guard.js";
import { t } from "../../ui/words.js";
import { fetchFrames, fetchRaces, momentAsked, momentUrl, numbering } from "./archive.js";
import { Player } from "./player.js";
import { side } from "./side.js";
import { listenForKeys, transport } from "./transport.js";

/** @import { Race } from "./archive.js" */

/** Browsers limit how often a page may change its address. */
const ADDRESS_MS = 300;

/** @type {Race[]} */
let races = [];
/** The race on the stage, and the one last asked for. */
let [shown, wanted] = [0, 0];
/** Draws what stands in for the board while there is none. @type {(() => unknown) | null} */
let notice = null;
let addressing = 0;

const stage = new Stage("replay", byId("stage"), draw);
const player = new Player(stage);

/** @param {string} title @param {string} text @param {unknown} onward */
const sign = (title, text, onward) =>
  html`<section class="panel kerb stack replay-notice">${picture("cone")}<h2>${title}</h2><p>${text}</p>${onward}</section>`;

/** @param {Race} race */
function listing(race) {
  const { game, last_seq: ended, winners } = race;
  const state = ended ? (winners.length ? "done" : "off") : "running";
  return t("replay-listed", { race: raceName(race, races), game: titleOf(game), state });
}

function topBar() {
  const choose = (/** @type {{target: HTMLSelectElement}} */ event) => show(Number(event.target.value));
  const option = (/** @type {Race} */ race) =>
    html`<option value=${race.race} .selected=${live(race.race === wanted)}>${listing(race)}</option>`;
  const headline = !notice && stage.ctx.board.headline?.(stage.ctx);
  return html`<a class="button square" href=${roomUrl(code)} aria-label=${t("replay-back")}>${icon("back")}</a>
    <h1 class=${races.length ? "yields" : ""}>${t("replay-title")}</h1>
    ${headline ? html`<div class="headline">${headline}</div>` : nothing}
    ${races.length ? html`<select class="field" aria-label=${t("replay-race")} @change=${choose}>${races.map(option)}</select>` : nothing}
    ${languagePicker({ compact: true })}`;
}

/** Fetches what has happened since, in a race that is still being run. */
async function catchUp() {
  const { frames, last } = player;
  await show(shown, frames[last].seq, frames);
  if (player.last > last) player.step();
  else if (!notice) toast(t("replay-caught-up"), "news");
}

function draw() {
  const { ctx } = stage;
  byId("warming-up")?.remove();
  byId("transport").hidden = byId("side").hidden = Boolean(notice);
  render(topBar(), byId("top"));
  render(notice?.() ?? ctx.board.race(ctx), byId("stage"));
  if (notice) return;
  render(transport(player, races[shown - 1].last_seq ? null : catchUp), byId("transport"));
  render(side(ctx, player, shown, numbering(races[shown - 1], races)), byId("side"));
}

/** @param {() => unknown} drawing */
function showNotice(drawing) {
  notice = drawing;
  if (player.playing) player.pause();
  player.frames = [];
  draw();
}

/**
 * @param {number} race 0 for the latest that has finished
 * @param {number} [seq]
 * @param {import("../../room/board.js").Frame[]} [known]
 */
async function show(race, seq = 0, known = []) {
  wanted = race;
  try {
    races = await fetchRaces();
    if (wanted !== race) return;
    if (!races.length) {
      const back = () =>
        html`<a class="main-button" href=${roomUrl(code)}>${t("replay-to-room")} ${icon("go")}</a>`;
      return showNotice(() => sign(t("replay-empty-title"), t("replay-empty"), back()));
    }
    const chosen = (races[race - 1] ?? races.findLast((each) => each.last_seq) ?? races[0]).race;
    if (race && race !== chosen)
      toast(t("replay-no-such-race", { asked: race, ...numbering(races[chosen - 1], races) }), "news");
    wanted = chosen;
    const frames = await fetchFrames(chosen, known);
    if (wanted !== chosen) return;
    [shown, notice] = [chosen, null];
    await player.load(frames, race === chosen ? seq : 0);
  } catch (error) {
    const again = () =>
      html`<button class="main-button" @click=${() => show(race, seq)}>${t("replay-retry")} ${icon("replay")}</button>`;
    showNotice(() => sign(t("replay-jammed"), /** @type {Error} */ (error).message, again()));
  }
}

player.onRest = () => {
  clearTimeout(addressing);
  if (notice) return;
  const url = momentUrl(shown, player.frames[player.index].seq);
  addressing = setTimeout(() => history.replaceState(null, "", keepLanguage(url)), ADDRESS_MS);
};

guardTaps();
listenForKeys(player);
const asked = momentAsked();
show(asked.race, asked.seq);
