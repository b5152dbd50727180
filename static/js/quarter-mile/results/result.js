// The end of a race, and of the evening.

import { checkButton } from "../../fair-dice/button.js";
import { html, nothing } from "../../lit.js";
import { nextRace } from "../../room/widgets/next-race.js";
import { confetti, podium, yourResult } from "../../room/widgets/podium.js";
import { avatar, isYou } from "../../room/widgets/seat.js";
import { icon, pieceArt } from "../../ui/art.js";
import { lineChart, MOST_LINES, raceTicks } from "../../ui/chart.js";
import { sentence, verbatim } from "../../ui/text.js";
import { figure, listOf, percent, sentences, signed, t } from "../../ui/words.js";
import { coins, miniCards } from "../board/cards.js";
import { ghost } from "../board/drivers.js";
import { seal } from "../board/seal.js";
import { PAUL } from "../board/table.js";
import { undoButton } from "../controls/undo.js";
import { status } from "../words/status.js";
import { carName, colourOf, LANES, laneOf, moneys } from "../words/words.js";

/** @import { Ctx, Frame, Result } from "../types.js" */

const COLUMNS = /** @type {const} */ (["driver", "purse", "stake", "borrowed", "net"]);

/** By net: purse, less stake, less borrowed. @param {Ctx} ctx */
export const standings = (ctx) =>
  (ctx.view.table?.result?.standings ?? []).map(({ seat, net, place }) => ({
    label: ctx.seat(seat)?.name ?? "",
    seats: [seat],
    score: signed(net),
    place,
  }));

/** @param {Result} result @param {number} place @param {number} index in its standings */
function ownPlace({ standings: all }, place, index) {
  const { net } = all[index];
  const way = net > 0 ? "up" : net < 0 ? "down" : "even";
  return t("qm-own-place", { place: t("place", { place }), count: all.length, way, amount: Math.abs(net) });
}

/** Why the pot is not empty. @param {Ctx} ctx @param {Result} result */
function leftOver(ctx, { payouts }) {
  const { table, phase, options } = ctx.view;
  const rest =
    table.pot > 0 && t(phase === "finished" ? "qm-pot-pauls" : "qm-pot-kept", { amount: table.pot });
  if (Object.keys(payouts).length) return rest || "";
  const police = table.winner && table.winner === table.brian;
  const pauls = table.hands[PAUL].some((card) => laneOf(card) === table.winner);
  return sentences(
    t(police ? "qm-unpaid-brian" : pauls ? "qm-unpaid-paul" : "qm-unpaid"),
    rest,
    Boolean(options.races) && phase !== "finished" && t("qm-uncounted"),
  );
}

/** @param {Ctx} ctx @param {string} seat @param {number} amount */
function payout(ctx, seat, amount) {
  const { hands, winner } = ctx.view.table;
  return html`<li class=${ctx.mine.includes(seat) ? "mine" : ""}>
    ${avatar(ctx, seat)}<span class="seat-name">${isYou(ctx, seat) ? sentence(t("you")) : verbatim(ctx.seat(seat)?.name)}</span>
    ${miniCards(hands[seat].filter((card) => laneOf(card) === winner))}${coins(amount, signed(amount))}
  </li>`;
}

/** Paul's share is why a pot that has been won is not empty. @param {Ctx} ctx */
function paulsShare({ view: { table } }) {
  const cards = table.hands[PAUL].filter((card) => laneOf(card) === table.winner);
  if (!cards.length || table.winner === table.brian) return nothing;
  return html`<li class="muted">${ghost}<span class="seat-name" translate="no">Paul</span>${miniCards(cards)}<small>${t("qm-stays")}</small></li>`;
}

/** @param {Ctx} ctx */
export function resultCard(ctx) {
  const { table, options, preview } = ctx.view;
  const { result } = table;
  if (!result) return nothing;
  const car =
    table.winner && pieceArt("car", table.winner === table.brian ? 12 : colourOf(table.winner), table.winner);
  const rows = standings(ctx);
  const payouts = Object.entries(result.payouts).sort((a, b) => b[1] - a[1]);
  const won = payouts.find(([seat]) => isYou(ctx, seat));
  const plays = ctx.mode === "play";
  return html`<section class="panel qm-result" aria-label=${t("qm-result")}>
    ${payouts.some(([seat]) => ctx.mode === "tv" || ctx.mine.includes(seat)) ? confetti : nothing}
    <div class="qm-result-body" tabindex="0">
      <div class="stack">
        <div class="row qm-result-head">
          <h2 tabindex="-1">${car ?? nothing}${sentence(won ? t("qm-you-win", { amount: won[1] }) : status(ctx)[0])}</h2>
          ${plays && ctx.isHost && options.dice === "real" ? undoButton(ctx) : nothing}
        </div>
        <ol class="qm-payouts">${payouts.map(([seat, amount]) => payout(ctx, seat, amount))}${paulsShare(ctx)}</ol>
        <p class="muted">${sentence(leftOver(ctx, result))}</p>
        ${yourResult(ctx, rows, ({ place }, index) => ownPlace(result, place, index))}
      </div>
      <div class="stack">
        <div class="row"><h3>${t("qm-tonight")}</h3>${plays ? checkButton(ctx) : nothing}</div>
        ${podium(ctx, rows)}
      </div>
      ${preview && ctx.mode !== "replay" ? seal(ctx) : nothing}
    </div>
    ${nextRace(ctx)}
  </section>`;
}

/** The chart of purses, the accounts and the awards. @param {Ctx} ctx */
export function finale(ctx) {
  const { table } = ctx.view;
  if (!table?.result) return nothing;
  const { history, awards } = table.result;
  const series = table.result.standings.slice(0, MOST_LINES).map(({ seat }) => {
    const purses = history.map((race) => race.purses[seat] ?? null);
    // Each line sets out from the stake, one step before that player's first race.
    const first = purses.findIndex((purse) => purse !== null);
    const values = [null, ...purses];
    if (history[0].race === 1 || first > 0) values[Math.max(0, first)] = table.stakes[seat];
    return { label: ctx.seat(seat)?.name ?? "", colour: ctx.seat(seat)?.colour ?? 12, values };
  });
  const account = (/** @type {{seat: string, net: number}} */ { seat, net }) =>
    html`<tr>
      <th scope="row">${verbatim(ctx.seat(seat)?.name)}</th>
      <td>${figure(table.purses[seat])} <small>${moneys(table.purses[seat])}</small></td>
      <td>${figure(table.stakes[seat])}</td><td>${figure(table.borrowed[seat])}</td><td><b>${signed(net)}</b></td>
    </tr>`;
  const award = (/** @type {Result["awards"][0]} */ { award: id, seats, value }) =>
    html`<li>${icon("trophy")}<p><b class="display">${t(`qm-award-${id}`)}</b> ${listOf(seats.map(ctx.name))} <small>${t(`qm-for-${id}`, { value })}</small></p></li>`;
  const mistyped = html`<p class="control qm-mistyped"><span>${t("qm-mistyped")}</span>${undoButton(ctx)}</p>`;
  return html`${ctx.mode === "play" && ctx.isHost && ctx.view.undo ? mistyped : nothing}
    ${lineChart({ title: t("qm-purses"), ticks: raceTicks(history), series, rules: Object.values(table.stakes).slice(0, 1) })}
    <table class="qm-accounts">
      <thead><tr>${COLUMNS.map((column) => html`<th>${t(`qm-col-${column}`)}</th>`)}</tr></thead>
      <tbody>${table.result.standings.map(account)}</tbody>
    </table>
    ${table.pot ? html`<p class="muted">${sentence(t("qm-paul-leaves", { amount: table.pot }))}</p>` : nothing}
    ${awards.length ? html`<ul class="qm-awards" aria-label=${t("qm-awards")}>${awards.map(award)}</ul>` : nothing}`;
}

/** Each lane's chance over the race; how far it has come, if odds were off. @param {Frame[]} frames @param {Ctx} ctx */
export function replayChart(frames, ctx) {
  const withOdds = frames.some(({ view }) => view.table.odds);
  const value = (/** @type {Frame} */ { view: { table } }, /** @type {number} */ place) => {
    const { lane, marker, position, length } = table.lanes[place];
    if (marker && lane !== table.brian) return null;
    return withOdds ? (table.odds?.[lane] ?? null) : position / length;
  };
  return {
    title: t(withOdds ? "qm-chart-odds" : "qm-chart-steps"),
    across: t("qm-chart-moves"),
    min: 0,
    max: 1,
    rules: [0.5],
    before: withOdds ? t("qm-chart-early") : undefined,
    format: percent,
    series: LANES.map((lane, place) => ({
      label: carName(ctx, lane),
      colour: colourOf(lane),
      values: frames.map((frame) => value(frame, place)),
    })),
  };
}
