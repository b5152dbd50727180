// Before a race: the board and how fair it is, the options, and who starts.

import { html, live, nothing } from "../../lit.js";
import { optionChoice, optionStepper, optionSwitch } from "../../room/widgets/options.js";
import { replacedNotice, replaceSetUp } from "../../room/widgets/replacing.js";
import { drivers } from "../../room/widgets/seat.js";
import { icon, pieceArt } from "../../ui/art.js";
import { choice, stepper } from "../../ui/controls.js";
import { root } from "../../ui/page.js";
import { sentence } from "../../ui/text.js";
import { seal } from "../board/seal.js";
import { carName, colourOf, LANES, moneys, percent, rankOf } from "../words/words.js";

/** @import { Ctx, Fairness } from "../types.js" */
/** @typedef {keyof typeof HOUSE_RULES} HouseRule */

const LONGEST = 30;

/** @type {Record<string, [string, string]>} */
const BOARDS = {
  sprint: ["Sprint", "Short and sharp."],
  street: ["Street", "The everyday board."],
  marathon: ["Marathon", "The longest, and the fairest."],
  classic: ["Classic", "The old wooden board, where 2 and Q win far too often."],
  custom: ["Custom", "Set each lane’s length, to match a board at home."],
};

const HOUSE_RULES = {
  brian: [
    "Brian, the undercover cop",
    "The second speeder caught races after all. If he wins, the pot stays.",
  ],
  dealer: ["The used car dealer", "Offer a discarded card. Whoever falls for it pays you 1."],
  dwi: ["DWI", "Bump the table: a fine, then lawyer’s fees, then your licence."],
  tow_truck: ["The tow truck", "Dice on the floor! The first to grab them earns 1."],
};
const RULE_NAMES = /** @type {HouseRule[]} */ (Object.keys(HOUSE_RULES));

/** @param {Ctx} ctx */
const boardName = (ctx) => (typeof ctx.options.board === "string" ? ctx.options.board : "custom");

/** @type {import("../../room/board.js").Board<Ctx>["handiwork"]} */
export const handiwork = {
  name: "board",
  parts: ["board"],
  isStock: ({ board }) => typeof board === "string",
};

/** @param {Fairness} board */
function verdict({ ratio, verdict: word, rolls }) {
  const spread = ratio
    ? `the best lane wins ${ratio.toFixed(1)} times as often as the worst`
    : "some lanes have next to no chance";
  return `${word[0].toUpperCase()}${word.slice(1)}: ${spread}. About ${Math.round(rolls)} rolls a race.`;
}

/** The strip in small, with each lane's chance. @param {Fairness} board */
function boardPicture(board) {
  const longest = Math.max(...board.lengths);
  const column = (/** @type {number} */ lane, /** @type {number} */ place) => {
    const [length, chance] = [board.lengths[place], percent(board.chances[lane])];
    return html`<span class="colour-${colourOf(lane)}" role="img" aria-label="${carName(lane)}: ${length} steps, ${chance} to win" translate="no">
      <b>${chance}</b><i .style=${`--steps:${length};--longest:${longest}`}></i>
      ${pieceArt("car", colourOf(lane), rankOf(lane))}<small>${length}</small>
    </span>`;
  };
  return html`<div class="qm-plan">${LANES.map(column)}</div><p class="muted">${sentence(verdict(board))}</p>`;
}

/** The host switches them with a tap; everyone reads what those that are on mean. @param {Ctx} ctx */
function houseRules(ctx) {
  const rules = /** @type {[HouseRule, string[]][]} */ (Object.entries(HOUSE_RULES));
  const chosen = rules.filter(([rule]) => ctx.options[rule]);
  if (!ctx.isHost && !chosen.length) return nothing;
  const chip = (/** @type {typeof rules[0]} */ [rule, [name]]) =>
    html`<button class="button" aria-pressed=${Boolean(ctx.options[rule])} @click=${() => ctx.configure({ [rule]: !ctx.options[rule] })}>
      ${icon(ctx.options[rule] ? "check" : "plus")}${name.split(",")[0]}
    </button>`;
  return html`<div class="stack qm-house-rules" role="group" aria-label="House rules">
    <h3>House rules</h3>
    ${ctx.isHost ? html`<div class="row">${rules.map(chip)}</div>` : nothing}
    ${chosen.map(([, [name, meaning]]) => html`<p><b>${name}.</b> <span class="muted">${meaning}</span></p>`)}
  </div>`;
}

/** @param {Ctx} ctx */
export function preview(ctx) {
  const { options, view } = ctx;
  if (!view.preview) return nothing;
  const extras = RULE_NAMES.flatMap((rule) => (options[rule] ? [HOUSE_RULES[rule][0]] : []));
  const inLobby = ctx.mode === "play" && view.phase === "lobby";
  const tags = [
    `${BOARDS[boardName(ctx)][0]} board`,
    ...(options.dice === "real" ? ["Real dice"] : []),
    ...(inLobby ? [] : extras),
  ];
  return html`<div class="stack qm-preview">
    ${inLobby ? houseRules(ctx) : nothing}
    <p class="row">${tags.map((tag) => html`<span class="badge">${sentence(tag)}</span>`)}</p>
    ${boardPicture(view.preview.board)}${seal(ctx)}
  </div>`;
}

/** @param {Ctx} ctx */
function boardOptions(ctx) {
  const [name, disabled] = [boardName(ctx), !ctx.isHost];
  /** @type {Fairness | undefined} */
  const board = ctx.view.preview?.board;
  const custom = () => /** @type {number[]} */ (ctx.options.board);
  const length = (/** @type {number} */ lane, /** @type {number} */ place) =>
    stepper({
      label: `Lane ${rankOf(lane)}`,
      hint: board && `${percent(board.chances[lane])} to win`,
      value: custom()[place],
      min: 1,
      max: LONGEST,
      disabled,
      onChange: (steps) => ctx.configure({ board: Object.assign([...custom()], { [place]: steps }) }),
    });
  return html`${choice({
    label: "Board",
    hint: `${BOARDS[name][1]} ${board ? verdict(board) : ""}`,
    choices: Object.entries(BOARDS).map(([value, [label]]) => ({ value, label })),
    value: name,
    disabled,
    onChange: (value) => replaceSetUp(ctx, { board: value === "custom" ? board?.lengths : value }),
  })}${replacedNotice(ctx)}${name === "custom" ? LANES.map(length) : nothing}
  <a class="menu-item" href="${root}/print#board=${board?.lengths}" target="_blank">${icon("print")}Print this board</a>`;
}

/** @param {Ctx} ctx @param {HouseRule} rule @param {"bump_odds" | "flat_odds"} name @param {string} label */
function mishapOdds(ctx, rule, name, label) {
  if (!ctx.options[rule] || ctx.options.dice === "real") return nothing;
  return optionStepper(ctx, name, {
    label,
    hint: "How often it happens by itself. The host can always call one.",
    values: [0, 10, 20, 30, 60, 100, 200, 1000],
    format: (odds) => (odds ? `1 in ${odds}` : "Never"),
  });
}

/** @param {Ctx} ctx */
export function options(ctx) {
  const houseRule = (/** @type {HouseRule} */ rule) =>
    optionSwitch(ctx, rule, { label: HOUSE_RULES[rule][0], hint: HOUSE_RULES[rule][1] });
  return html`${boardOptions(ctx)}
    ${houseRule("brian")}${houseRule("dealer")}
    ${houseRule("dwi")}${mishapOdds(ctx, "dwi", "bump_odds", "Bumps")}
    ${houseRule("tow_truck")}${mishapOdds(ctx, "tow_truck", "flat_odds", "Flat tires")}
    ${optionChoice(ctx, "dice", {
      label: "Dice",
      hint: "With real dice you roll your own and tap in the faces. The app is board and banker.",
      choices: [
        { value: "server", label: "On screen" },
        { value: "real", label: "Real dice" },
      ],
    })}
    ${optionSwitch(ctx, "odds", { label: "Live odds", hint: "Show each car’s exact chance to win." })}
    ${optionSwitch(ctx, "paul", { label: "Paul, the Ghost Racer", hint: "He is dealt cards, and his winnings stay in the pot. Two players always get him." })}
    ${optionStepper(ctx, "trade_time", {
      label: "Pause to trade",
      hint: "After the deal, before anyone knows the speeders.",
      values: [0, 10, 20, 30, 45, 60, 120, 300],
      format: (seconds) => (seconds ? `${seconds} s` : "None"),
    })}
    ${optionStepper(ctx, "stake", {
      label: ctx.view.table ? "Stake for newcomers" : "Stake",
      hint: ctx.view.table
        ? "Those who have raced tonight keep their purses. It is everyone’s stake from the next evening."
        : `The schmorters that each player starts with: ${moneys(ctx.options.stake)}.`,
      values: [4, 12, 20, 40, 60, 80, 100, 200, 400, 1000],
    })}`;
}

/** The host's pick of starting player, which holds for one race. */
const newPick = () => ({ race: 0, seat: "" });

/** @param {Ctx} ctx */
const candidates = ({ view }) => drivers(view).filter((seat) => !seat.left);

/** @param {Ctx} ctx */
export function startArguments(ctx) {
  const picked = ctx.keep(newPick);
  const holds = picked.race === ctx.view.race && candidates(ctx).some((seat) => seat.id === picked.seat);
  return { starter: holds ? picked.seat : undefined };
}

/** @param {Ctx} ctx */
export function starterChoice(ctx) {
  if (!ctx.view.preview) return nothing;
  const { gimmick, starter: byTurn } = ctx.view.preview;
  const { starter = "" } = startArguments(ctx);
  const pick = (/** @type {{target: HTMLSelectElement}} */ event) => {
    Object.assign(ctx.keep(newPick), { race: ctx.view.race, seat: event.target.value });
    ctx.redraw();
  };
  const option = (/** @type {string} */ seat, /** @type {string} */ label) =>
    html`<option value=${seat} .selected=${live(seat === starter)}>${label}</option>`;
  return html`<label class="control qm-starter">
    <span class="control-text"><b>Starting player</b> <small>${sentence(gimmick)}</small></span>
    <select class="field" aria-label="Starting player" @change=${pick}>
      ${option("", byTurn ? `Next: ${ctx.name(byTurn)}` : "Draw one")}${candidates(ctx).map((seat) => option(seat.id, seat.name))}
    </select>
  </label>`;
}
