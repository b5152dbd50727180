// Everyone's purse and cards: a panel on a desk, a row of chips on a phone, and in full in a dialog.

import { html, nothing, repeat } from "../../lit.js";
import { avatar, isYou, seatBadges } from "../../room/widgets/seat.js";
import { icon, picture } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { sentence, verbatim } from "../../ui/text.js";
import { commas, t } from "../../ui/words.js";
import { openTrade } from "../controls/trade.js";
import { cardList, moneys, odds, schmorters } from "../words/words.js";
import { coins, miniCards } from "./cards.js";
import { PAUL, player, racers } from "./table.js";

/** @import { Ctx, Table } from "../types.js" */

const ROOMY_ROWS = 7;

export const ghost = html`<span class="avatar">${picture("ghost")}</span>`;

/** @param {Table} table */
const hasPaul = (table) => table.hands[PAUL].length > 0 || PAUL in table.lost;

/** Where a player stands in the round, if anywhere. @param {Ctx} ctx @param {string} seat */
function standing(ctx, seat) {
  const { table } = ctx.view;
  if (seat === table.to_act) return isYou(ctx, seat) ? "your-roll" : "rolling";
  if (table.unlicensed.includes(seat)) return "no-licence";
  if (table.out.includes(seat)) return "out";
  if (table.ready.includes(seat)) return "ready";
  return seat === table.next ? "next" : null;
}

/** What there is to know of a player, as labels. @param {Ctx} ctx @param {string} seat */
function record(ctx, seat) {
  const { borrowed, strikes, tow_truck_driver: tower } = ctx.view.table;
  const word = standing(ctx, seat);
  return [
    word ? t(`qm-is-${word}`) : "",
    borrowed[seat] ? t("qm-borrowed", { amount: borrowed[seat] }) : "",
    strikes[seat] ? t("qm-strikes", { count: strikes[seat] }) : "",
    tower === seat ? t("qm-tow-driver") : "",
  ].filter(Boolean);
}

/** One player in a sentence. @param {Ctx} ctx @param {string} seat */
export function describeDriver(ctx, seat) {
  const { table } = ctx.view;
  const facts = commas([schmorters(table.purses[seat]), ...record(ctx, seat)]);
  return t("qm-driver", { name: ctx.name(seat), facts, ...cardList(table.hands[seat]) });
}

/** @param {Table} table @param {string} seat */
const marks = (table, seat) =>
  html`<span class="qm-marks" aria-hidden="true" translate="no">
    ${table.strikes[seat] ? html`<b>${"✕".repeat(table.strikes[seat])}</b>` : nothing}
    ${table.tow_truck_driver === seat ? picture("quarter-mile/tow-truck") : nothing}
  </span>`;

/** @param {Ctx} ctx @param {string} holder @param {unknown} content */
const tappable = (ctx, holder, content) =>
  ctx.mode === "play"
    ? html`<button class="qm-driver" data-meaning=${holder} aria-haspopup="dialog" @click=${() => openDrivers(ctx, { holder })}>${content}</button>`
    : html`<div class="qm-driver">${content}</div>`;

/** @param {Ctx} ctx @param {string} seat */
function driver(ctx, seat) {
  const { table } = ctx.view;
  const word = standing(ctx, seat);
  const state = seat === table.to_act ? "rolling" : (word ?? "");
  const content = html`${avatar(ctx, seat)}
    <span class="qm-who">
      <span class="seat-name">${isYou(ctx, seat) ? sentence(t("you")) : verbatim(ctx.seat(seat)?.name)}</span>
      ${word ? html`<span class="badge ${seat === table.to_act ? "accent" : ""}">${sentence(t(`qm-is-${word}`))}</span>` : nothing}
      ${marks(table, seat)}
    </span>
    ${miniCards(table.hands[seat])}
    <span class="qm-purse">
      ${coins(table.purses[seat])}
      ${table.borrowed[seat] ? html`<small>${sentence(t("qm-owes", { amount: table.borrowed[seat] }))}</small>` : nothing}
    </span>`;
  return html`<li class="${state} ${isYou(ctx, seat) ? "you" : ""}" data-holder=${seat}>${tappable(ctx, seat, content)}</li>`;
}

/** @param {Ctx} ctx */
export function drivers(ctx) {
  const { table } = ctx.view;
  const seats = racers(table);
  const paul = html`${ghost}<span class="qm-who"><span class="seat-name" translate="no">Paul</span><small class="qm-full">${t("qm-ghost")}</small></span>
    ${miniCards(table.hands[PAUL])}`;
  return html`<section class="panel qm-drivers ${seats.length >= ROOMY_ROWS ? "crowded" : ""}" data-players=${seats.length} aria-label=${t("qm-drivers")}>
    <h2>${t("qm-drivers")} <small>${t("qm-dice-go")}</small></h2>
    <ol tabindex=${ctx.mode === "play" ? nothing : 0}>
      ${repeat(seats, String, (seat) => driver(ctx, seat))}
      ${hasPaul(table) ? html`<li class="ghost" data-holder=${PAUL}>${tappable(ctx, PAUL, paul)}</li>` : nothing}
    </ol>
  </section>`;
}

/** @param {Ctx} ctx @param {string} seat @param {() => void} close */
function dossier(ctx, seat, close) {
  const { table, options, racing } = ctx.view;
  const me = player(ctx);
  const chance = table.chances && racing && t("qm-holds-winner", { percent: odds(table.chances[seat]) });
  const facts = [moneys(table.purses[seat]), ...record(ctx, seat), chance];
  const canBump = ctx.isHost && options.dwi && table.stage === "racing" && !table.unlicensed.includes(seat);
  /** @param {"bump" | "trade"} what @param {string} sign @param {() => void} act */
  const action = (what, sign, act) => {
    const onClick = () => {
      close();
      act();
    };
    return html`<button class="button" aria-label=${t(`qm-${what}-with`, { name: ctx.name(seat) })} @click=${onClick}>${icon(sign)}${t(`qm-${what}`)}</button>`;
  };
  return html`<li data-dossier=${seat}>
    <p class="seat-chip">${avatar(ctx, seat)}<span class="seat-name">${verbatim(ctx.seat(seat)?.name)}</span>${seatBadges(ctx, seat)}${coins(table.purses[seat])}</p>
    <p class="muted">${sentence(facts.filter(Boolean).join(" · "))}</p>
    <div class="row">
      ${miniCards(table.hands[seat])}
      <span class="row">${canBump ? action("bump", "warning", () => ctx.send("bump", { seat }, ctx.view.host)) : nothing}
      ${racing && me && me !== seat ? action("trade", "swap", () => openTrade(ctx, { to: seat })) : nothing}</span>
    </div>
  </li>`;
}

/** @param {Ctx} ctx @param {{holder?: string, title?: () => string}} about `holder` is brought into view */
export function openDrivers(ctx, { holder, title = () => t("qm-dossiers") }) {
  openDialog(title, (close) => {
    const { table } = ctx.view;
    if (!table?.hands) return nothing;
    const paul = html`<li data-dossier=${PAUL}>
      <p class="seat-chip">${ghost}<span class="seat-name" translate="no">Paul</span></p>
      <p class="muted">${t("qm-ghost-is")}</p>
      ${miniCards(table.hands[PAUL])}
    </li>`;
    return html`<ol class="qm-dossiers">
      ${repeat(racers(table), String, (seat) => dossier(ctx, seat, close))}${hasPaul(table) ? paul : nothing}
    </ol>`;
  });
  document.querySelector(`[data-dossier="${holder}"]`)?.scrollIntoView({ block: "center" });
}
