// Banners over the strip for the big moments. They show with the wheels glued too, and never take a tap.

import { html, repeat } from "../../lit.js";
import { handle } from "../../room/events.js";
import { isYou } from "../../room/widgets/seat.js";
import { picture } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";
import { carName, schmorters } from "../words/words.js";

/** @import { Handlers } from "../../room/events.js" */
/** @import { Ctx, Frame, GameEvent } from "../types.js" */
/** @typedef {{kind: string, title: string, text?: string, art?: string, ms?: number}} Moment */

const SHOWN_MS = 2800;
const MOST = 2;
const STRIKES = [
  "Bumped the table! First strike: 2 to the pot.",
  "Bumped again! Second strike: lawyer’s fees, 2 to everyone.",
  "A third bump! Licence lost, and every card with it.",
];

/** @type {Handlers<GameEvent, [ctx: Ctx, frame: Frame], Moment>} */
const MOMENTS = {
  green_light: () => ({ kind: "lights", title: "Go!", ms: 1400 }),
  brian_joined: ({ lane }) => ({
    kind: "police",
    art: "badge",
    title: "Brian is undercover",
    text: `${carName(lane)} races after all. If he wins, nobody does.`,
  }),
  tricked: ({ seat, to }, ctx) => ({
    kind: "lemon",
    art: "lemon",
    title: "Sold a lemon!",
    text: `${ctx.name(to)} fell for a discarded card, and pays ${ctx.name(seat)} ${schmorters(1)}.`,
  }),
  bumped: ({ seat, strike }, ctx) => ({
    kind: "police",
    art: "licence",
    title: `DWI: ${ctx.name(seat)}`,
    text: STRIKES[strike - 1],
  }),
  dice_grabbed: ({ seat }, ctx) => ({
    kind: "tow",
    art: "tow-truck",
    title: "To the rescue",
    text: `${ctx.name(seat)} is the Tow Truck Driver.`,
    ms: 2000,
  }),
  lane_won: ({ lane }, _, { view: { table } }) => ({
    kind: "finish",
    title: table.lanes.some((other) => other.position && other.length - other.position === 1)
      ? "Photo finish!"
      : "Chequered flag!",
    text: `${lane === table.brian ? "Brian" : carName(lane)} takes it.`,
    ms: 1500,
  }),
};

const newBanners = () => ({ shown: /** @type {Moment[]} */ ([]), begun: new WeakSet() });

/** Puts up an event's banner, if it has one, once. @param {GameEvent} event @param {Ctx} ctx @param {Frame} frame */
export function beginMoment(event, ctx, frame) {
  const banners = ctx.keep(newBanners);
  const moment = !banners.begun.has(event) && handle(MOMENTS, event, ctx, frame);
  if (!moment) return;
  banners.begun.add(event);
  banners.shown = [...banners.shown, moment].slice(-MOST);
  setTimeout(() => {
    banners.shown = banners.shown.filter((other) => other !== moment);
    ctx.redraw();
  }, moment.ms ?? SHOWN_MS);
}

/** @param {Moment} moment */
const banner = ({ kind, art, title, text }) =>
  html`<div class="qm-moment ${kind}" aria-hidden="true">
    ${art && picture(`quarter-mile/${art}`)}${kind === "lights" ? html`<i></i><i></i><i></i><i></i>` : ""}
    <p><b class="display">${sentence(title)}</b> ${text && sentence(text)}</p>
  </div>`;

/** @param {Ctx} ctx */
export function moments(ctx) {
  const { table } = ctx.view;
  const text = isYou(ctx, table.to_act)
    ? "Your dice are on the floor. Hope nobody is quick."
    : "First to grab the dice earns a schmorter.";
  return html`${table.stage === "result" ? "" : repeat(ctx.keep(newBanners).shown, (moment) => moment, banner)}
    ${table.flat_tire ? banner({ kind: "flat", art: "flat-tire", title: "Flat tire!", text }) : ""}`;
}
