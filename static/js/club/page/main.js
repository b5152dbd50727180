// The results page of any room. A club's has its seasons, honours and records too.

import { html, nothing, render } from "../../lit.js";
import { keysOf } from "../../room/keys.js";
import { api, vouchWith } from "../../ui/api.js";
import { icon, picture } from "../../ui/art.js";
import { current, onLanguage } from "../../ui/catalogue.js";
import { redrawDialogs } from "../../ui/dialog.js";
import { languagePicker } from "../../ui/language-picker.js";
import "../../ui/motion.js";
import { byId, code, keepLanguage, roomUrl, root } from "../../ui/page.js";
import { guardTaps } from "../../ui/taps/guard.js";
import { t } from "../../ui/words.js";
import { honoursBoard, records } from "../feats.js";
import { seasonTable } from "../table.js";
import { evenings } from "./evenings.js";
import { openMember } from "./member.js";
import { hero, seasonChart, seasonUrl } from "./season.js";

/** @import { Results, TableRow, View } from "../../contract.js" */

/** @type {{results: Results, view: View} | null} */
let loaded = null;
/** @type {Error | null} */
let problem = null;
/** The members who use this browser. @type {string[]} */
let own = [];
// A chat app may leave a bracket or a full stop on the end.
let seasonAsked = Number.parseInt(new URLSearchParams(location.search).get("season") ?? "", 10) || 0;

/** @param {Results} results @param {View} view */
function table(results, view) {
  if (!results.table.length) return nothing;
  const onPick = (/** @type {TableRow} */ row) => openMember(view, results.season, row);
  const sheet = `${root}/api/rooms/${code}/results.csv?season=${results.season}&lang=${current.code}`;
  return html`<section class="panel stack">
    <h2>${t("club-table")}</h2>
    ${seasonTable(results, view, { own, withForm: true, onPick })}
    <p class="club-small">${t("club-scoring")}</p>
    <a class="button" href=${sheet} download>${icon("download")} ${t("club-download")}</a>
  </section>`;
}

/** Corrections are commands, so they are made in the room. @param {View} view */
const corrections = ({ club }) =>
  club?.in_charge.some((id) => own.includes(id))
    ? html`<a class="button" href=${keepLanguage(`${roomUrl(code)}#club`)}>${icon("options")} ${t("club-correct")}</a>`
    : nothing;

/** @param {NonNullable<typeof loaded>} loaded */
const page = ({ results, view }) =>
  html`${hero(results, view, own)}
    <div class="club-columns">
      <div class="stack">${table(results, view)}${seasonChart(results, view)}</div>
      <div class="stack">
        ${records(results, true)}${honoursBoard(results, { urlOf: seasonUrl })}
        ${evenings(results, view, own, draw)}${corrections(view)}
      </div>
    </div>`;

/** @param {Error} error */
const jammed = (error) =>
  html`<section class="panel kerb stack club-empty">
    ${picture("cone")}
    <h1>${t("club-jammed")}</h1>
    <p role="alert">${error.message}</p>
    <button class="button solid" @click=${load}>${t("club-retry")}</button>
  </section>`;

function draw() {
  const back = html`<a class="button" href=${keepLanguage(roomUrl(code))}>${icon("back")} ${t("club-to-room")}</a>`;
  render([back, languagePicker({ compact: true })], byId("top"));
  if (!loaded && !problem) return;
  byId("warming-up")?.remove();
  render(loaded ? page(loaded) : problem && jammed(problem), byId("results"));
  redrawDialogs();
}

/** A season that the room has not had gives way to the present one. @returns {Promise<Results>} */
async function fetchSeason() {
  if (!seasonAsked) return api(`/rooms/${code}/results`);
  return api(`/rooms/${code}/results?season=${seasonAsked}`).catch((error) => {
    if (error.inDoubt || error.code === "too_fast") throw error;
    seasonAsked = 0;
    return fetchSeason();
  });
}

async function load() {
  try {
    const [results, { view }] = await Promise.all([fetchSeason(), api(`/rooms/${code}`)]);
    loaded = { results, view };
  } catch (error) {
    problem = /** @type {Error} */ (error);
  }
  draw();
}

async function findOwn() {
  const asks = keysOf(code).tokens.map((token) => api(`/rooms/${code}/seat`, undefined, token));
  own = (await Promise.allSettled(asks)).flatMap((ask) => ("value" in ask ? [ask.value.seat] : []));
  draw();
}

guardTaps();
vouchWith(() => keysOf(code).tokens[0]);
onLanguage(draw);
// The tab may have been left open through another evening.
document.addEventListener("visibilitychange", () => document.hidden || load());
draw();
load();
findOwn();
