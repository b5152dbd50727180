// The print page. Its address may bring a board: `#field=` a field file's text, or `#board=` 11 lane lengths.

import { html, nothing, render } from "../lit.js";
import { loadButton, readFile } from "../loop-race/lobby/files.js";
import { fieldName } from "../loop-race/words/words.js";
import { titleOf } from "../room/games.js";
import { api } from "../ui/api.js";
import { loadWords, onLanguage } from "../ui/catalogue.js";
import { choice, mainButton } from "../ui/controls.js";
import { toast } from "../ui/notices.js";
import { byId } from "../ui/page.js";
import { guardTaps } from "../ui/taps/guard.js";
import { t } from "../ui/words.js";
import { fieldSheet } from "./field.js";
import { stripSheet } from "./strip.js";

/** @import { Changes, Preview } from "../loop-race/types.js" */
/** @import { LoopRacePrintable as Printable } from "../contract.js" */

/** What is left of each paper inside a printer's margins, in quarters of a millimetre. */
const PAPERS = { a4: [1124, 776], letter: [1052, 800] };
const LETTER_LANDS = /-(US|CA|MX|PH|CL|CO)$/;
const OWN = "own";

const [games] = await Promise.all([api("/games"), loadWords(["loop-race", "loop-fields"])]);
const { fields, printable } = games["loop-race"].catalogue;
/** @type {Record<string, Changes>} */
const layouts = Object.fromEntries(fields.map(({ id, options }) => [id, options]));
/** @type {Record<string, {lengths: number[]}>} */
const boards = games["quarter-mile"].catalogue.boards;

const wanted = {
  game: "loop-race",
  layout: String(fields[0].id),
  /** @type {number | null} */
  lanes: null,
  direction: "counterclockwise",
  board: String(games["quarter-mile"].defaults.board),
  colour: true,
  /** @type {keyof typeof PAPERS} */
  paper: LETTER_LANDS.test(navigator.language) ? "letter" : "a4",
};
/** @type {Preview} */
let preview;
let changes = 0;

/** @param {Partial<typeof wanted>} change */
async function want(change) {
  const { layout, lanes, direction } = Object.assign(wanted, change);
  const asked = ++changes;
  const options = { ...layouts[layout], ...(lanes && { lanes }), direction, cars_per_player: 1 };
  const answer = await api("/games/loop-race/preview", { options }).catch(complain);
  if (asked !== changes) return;
  preview = answer ?? preview;
  draw();
}

/** @param {Error} error */
const complain = (error) => toast(error.message);

/** @param {Changes} options */
function useOwnField(options) {
  layouts[OWN] = options;
  return want({ game: "loop-race", layout: OWN, lanes: null, direction: options.direction });
}

/** @param {keyof typeof wanted} name @param {string} label @param {[unknown, string][]} choices @param {object} [also] */
const pick = (name, label, choices, also) =>
  choice({
    label,
    value: wanted[name],
    choices: choices.map(([value, text]) => ({ value, label: text })),
    onChange: (value) => want({ ...also, [name]: value }),
  });

/** @param {string} layout */
function layoutName(layout) {
  const ready = fields.find(({ id }) => id === layout);
  return t(ready ? `lr-ready-${ready.id}` : "print-own");
}

/** @param {string} board */
const boardName = (board) => (board === OWN ? t("print-own") : t("print-board-name", { board }));

/** @param {object} things @param {(id: string) => string} nameOf @returns {[string, string][]} */
const named = (things, nameOf) => Object.keys(things).map((id) => [id, nameOf(id)]);

/** @param {Printable} ready */
function readyButton(ready) {
  const { lanes, direction, colour } = ready;
  const same = lanes === preview.field.lanes && direction === wanted.direction && colour === wanted.colour;
  return html`<button class="button" aria-pressed=${same && wanted.layout === fields[0].id}
    @click=${() => want({ ...ready, layout: fields[0].id })}>
    <b>${t(colour ? "print-ready-colour" : "print-ready-black", { lanes })}</b>
    <small>${t("print-direction", { direction })}</small>
  </button>`;
}

const fieldChoices = () =>
  html`<div class="print-ready" role="group" aria-label=${t("print-ready")}>${printable.map(readyButton)}</div>
    ${pick("layout", t("print-other-field"), named(layouts, layoutName), { lanes: null })}
    ${pick("direction", t("lr-direction"), [
      ["counterclockwise", t("lr-counterclockwise")],
      ["clockwise", t("lr-clockwise")],
    ])}
    ${loadButton(useOwnField)}`;

function draw() {
  const [width, height] = PAPERS[wanted.paper];
  const loop = wanted.game === "loop-race";
  const board = loop ? fieldName(preview.field, preview.blocks.length) : boardName(wanted.board);
  const name = t("print-sheet", { game: titleOf(wanted.game), board });
  document.documentElement.dataset.paper = wanted.paper;
  render(
    html`<svg class=${wanted.colour ? "in-colour" : "in-black"} viewBox="0 0 ${width} ${height}" role="img" aria-label=${name}>
      ${loop ? fieldSheet(preview, width, height) : stripSheet(boards[wanted.board].lengths, width, height)}
    </svg>`,
    byId("sheet"),
  );
  render(
    html`${mainButton({ label: t("print-button"), icon: "print", onClick: () => print() })}
      <div>
        ${pick("game", t("print-game"), named(games, titleOf))}
        ${pick("paper", t("print-paper"), [
          ["a4", t("print-a4")],
          ["letter", t("print-letter")],
        ])}
        ${pick("colour", t("print-ink"), [
          [true, t("print-colour")],
          [false, t("print-black")],
        ])}
        ${loop ? nothing : pick("board", t("print-board"), named(boards, boardName))}
      </div>
      ${loop ? fieldChoices() : nothing}`,
    byId("choices"),
  );
}

/** @param {string} given */
async function useOwnBoard(given) {
  const lengths = given.split(",").map(Number);
  await api("/games/quarter-mile/preview", { options: { board: lengths } });
  boards[OWN] = { lengths };
  await want({ game: "quarter-mile", board: OWN });
}

async function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [field, board] = [address.get("field"), address.get("board")];
  if (field) await readFile(new Blob([field])).then(useOwnField, complain);
  if (board) await useOwnBoard(board).catch(complain);
  if (!preview) await want({});
}

guardTaps();
onLanguage(() => preview && draw());
addEventListener("hashchange", followAddress);
followAddress();
