// Before a race: the board and how fair it is, the options, and who starts.

import { html, live, nothing } from "../../lit.js";
import { optionChoice, optionStepper, optionSwitch } from "../../room/widgets/options.js";
import { replacedNotice, replaceSetUp } from "../../room/widgets/replacing.js";
import { drivers } from "../../room/widgets/seat.js";
import { icon, pieceArt } from "../../ui/art.js";
import { choice, stepper } from "../../ui/controls.js";
import { root } from "../../ui/page.js";
import { sentence, verbatim } from "../../ui/text.js";
import { remark, sentences, t } from "../../ui/words.js";
import { seal } from "../board/seal.js";
import { colourOf, LANES, moneys, odds } from "../words/words.js";

/** @import { Ctx, Fairness } from "../types.js" */
/** @typedef {typeof HOUSE_RULES[number]} HouseRule */

const LONGEST = 30;

const BOARDS = /** @type {const} */ (["sprint", "street", "marathon", "classic", "custom"]);
const HOUSE_RULES = /** @type {const} */ (["brian", "dealer", "dwi", "tow_truck"]);

/** @param {Ctx} ctx */
const boardName = (ctx) => BOARDS.find((name) => name === ctx.options.board) ?? "custom";

/** @param {HouseRule} rule */
const ruleName = (rule) => t(`qm-rule-${rule}`);

/** @type {import("../../room/board.js").Board<Ctx>["handiwork"]} */
export const handiwork = {
  parts: ["board"],
  isStock: ({ board }) => typeof board === "string",
};

/** @param {Fairness} board */
const verdict = ({ ratio, verdict, rolls }) =>
  sentences(
    ratio ? t("qm-fairness", { verdict, ratio }) : t("qm-hopeless"),
    t("qm-rolls", { count: Math.round(rolls) }),
  );

/** The strip in small, with each lane's chance. @param {Fairness} board */
function boardPicture(board) {
  const longest = Math.max(...board.lengths);
  const column = (/** @type {number} */ lane, /** @type {number} */ place) => {
    const [length, chance] = [board.lengths[place], odds(board.chances[lane])];
    return html`<span class="colour-${colourOf(lane)}" role="img" aria-label=${t("qm-plan-lane", { lane, steps: length, percent: chance })} translate="no">
      <b>${chance}</b><i .style=${`--steps:${length};--longest:${longest}`}></i>
      ${pieceArt("car", colourOf(lane), lane)}<small>${length}</small>
    </span>`;
  };
  return html`<div class="qm-plan" dir="ltr">${LANES.map(column)}</div><p class="muted">${sentence(verdict(board))}</p>`;
}

/** The host switches them with a tap; everyone reads what those that are on mean. @param {Ctx} ctx */
function houseRules(ctx) {
  const chosen = HOUSE_RULES.filter((rule) => ctx.options[rule]);
  if (!ctx.isHost && !chosen.length) return nothing;
  const chip = (/** @type {HouseRule} */ rule) =>
    html`<button class="button" aria-pressed=${Boolean(ctx.options[rule])} @click=${() => ctx.configure({ [rule]: !ctx.options[rule] })}>
      ${icon(ctx.options[rule] ? "check" : "plus")}${rule === "brian" ? verbatim("Brian") : ruleName(rule)}
    </button>`;
  return html`<div class="stack qm-house-rules" role="group" aria-label=${t("qm-house-rules")}>
    <h3>${t("qm-house-rules")}</h3>
    ${ctx.isHost ? html`<div class="row">${HOUSE_RULES.map(chip)}</div>` : nothing}
    ${chosen.map((rule) => html`<p><b>${t("qm-full-stop", { text: ruleName(rule) })}</b> <span class="muted">${t(`qm-about-${rule}`)}</span></p>`)}
  </div>`;
}

/** @param {Ctx} ctx */
export function preview(ctx) {
  const { options, view } = ctx;
  if (!view.preview) return nothing;
  const extras = HOUSE_RULES.filter((rule) => options[rule]).map(ruleName);
  const inLobby = ctx.mode === "play" && view.phase === "lobby";
  const tags = [
    t("qm-board-tag", { board: t(`qm-board-${boardName(ctx)}`) }),
    ...(options.dice === "real" ? [t("qm-real-dice")] : []),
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
      label: t("qm-lane", { lane }),
      hint: board && t("qm-to-win", { percent: odds(board.chances[lane]) }),
      value: custom()[place],
      min: 1,
      max: LONGEST,
      disabled,
      onChange: (steps) => ctx.configure({ board: Object.assign([...custom()], { [place]: steps }) }),
    });
  return html`${choice({
    label: t("qm-board"),
    hint: sentences(t(`qm-about-${name}`), board && verdict(board)),
    choices: BOARDS.map((value) => ({ value, label: t(`qm-board-${value}`) })),
    value: name,
    disabled,
    onChange: (value) => replaceSetUp(ctx, { board: value === "custom" ? board?.lengths : value }),
  })}${replacedNotice(ctx)}${name === "custom" ? LANES.map(length) : nothing}
  <a class="menu-item" href="${root}/print#board=${board?.lengths}" target="_blank">${icon("print")}${t("qm-print")}</a>`;
}

/** @param {Ctx} ctx @param {HouseRule} rule @param {"bump_odds" | "flat_odds"} name @param {string} label */
function mishapOdds(ctx, rule, name, label) {
  if (!ctx.options[rule] || ctx.options.dice === "real") return nothing;
  return optionStepper(ctx, name, {
    label,
    hint: t("qm-mishap-hint"),
    values: [0, 10, 20, 30, 60, 100, 200, 1000],
    format: (rolls) => (rolls ? t("qm-one-in", { odds: rolls }) : t("qm-never")),
  });
}

/** @param {Ctx} ctx */
export function options(ctx) {
  const houseRule = (/** @type {HouseRule} */ rule) =>
    optionSwitch(ctx, rule, { label: ruleName(rule), hint: t(`qm-about-${rule}`) });
  return html`${boardOptions(ctx)}
    ${houseRule("brian")}${houseRule("dealer")}
    ${houseRule("dwi")}${mishapOdds(ctx, "dwi", "bump_odds", t("qm-bumps"))}
    ${houseRule("tow_truck")}${mishapOdds(ctx, "tow_truck", "flat_odds", t("qm-flats"))}
    ${optionChoice(ctx, "dice", {
      label: t("qm-dice-kind"),
      hint: t("qm-dice-hint"),
      choices: [
        { value: "server", label: t("qm-screen-dice") },
        { value: "real", label: t("qm-real-dice") },
      ],
    })}
    ${optionSwitch(ctx, "odds", { label: t("qm-odds"), hint: t("qm-odds-hint") })}
    ${optionSwitch(ctx, "paul", { label: t("qm-paul"), hint: t("qm-paul-hint") })}
    ${optionStepper(ctx, "trade_time", {
      label: t("qm-pause"),
      hint: t("qm-pause-hint"),
      values: [0, 10, 20, 30, 45, 60, 120, 300],
      format: (seconds) => (seconds ? t("qm-seconds", { seconds }) : t("qm-no-pause")),
    })}
    ${optionStepper(ctx, "stake", {
      label: t(ctx.view.table ? "qm-stake-late" : "qm-stake"),
      hint: ctx.view.table
        ? t("qm-stake-late-hint")
        : t("qm-stake-hint", { moneys: moneys(ctx.options.stake) }),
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
  const { starter: byTurn } = ctx.view.preview;
  const gimmick = remark(ctx.view.table?.race ?? 0, "qm-gimmick");
  const { starter = "" } = startArguments(ctx);
  const pick = (/** @type {{target: HTMLSelectElement}} */ event) => {
    Object.assign(ctx.keep(newPick), { race: ctx.view.race, seat: event.target.value });
    ctx.redraw();
  };
  const option = (/** @type {string} */ seat, /** @type {string} */ label) =>
    html`<option value=${seat} .selected=${live(seat === starter)}>${label}</option>`;
  return html`<label class="control qm-starter">
    <span class="control-text"><b>${t("qm-starter")}</b> <small>${sentence(gimmick)}</small></span>
    <select class="field" aria-label=${t("qm-starter")} @change=${pick}>
      ${option("", byTurn ? t("qm-starter-next", { name: ctx.name(byTurn) }) : t("qm-starter-draw"))}${candidates(ctx).map((seat) => option(seat.id, seat.name))}
    </select>
  </label>`;
}
