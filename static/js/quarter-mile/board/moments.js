// Banners over the strip for the big moments. They show with the wheels glued too, and never take a tap.

import { html, repeat } from "../../lit.js";
import { handle } from "../../room/events.js";
import { isYou } from "../../room/widgets/seat.js";
import { picture } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { carOrBrian, yesNo } from "../words/words.js";

/** @import { Handlers } from "../../room/events.js" */
/** @import { Ctx, Frame, GameEvent } from "../types.js" */
/** @typedef {{kind: string, title: string, text?: string, art?: string, ms?: number}} Moment */

const SHOWN_MS = 2800;
const MOST = 2;

/** @type {Handlers<GameEvent, [ctx: Ctx, frame: Frame], Moment>} */
const MOMENTS = {
  green_light: () => ({ kind: "lights", title: t("qm-go"), ms: 1400 }),
  brian_joined: ({ lane }) => ({
    kind: "police",
    art: "badge",
    title: t("qm-brian"),
    text: t("qm-brian-text", { lane }),
  }),
  tricked: ({ seat, to }, ctx) => ({
    kind: "lemon",
    art: "lemon",
    title: t("qm-lemon"),
    text: t("qm-lemon-text", { from: ctx.name(seat), to: ctx.name(to) }),
  }),
  bumped: ({ seat, strike }, ctx) => ({
    kind: "police",
    art: "licence",
    title: t("qm-dwi", { name: ctx.name(seat) }),
    text: t("qm-dwi-text", { strike }),
  }),
  dice_grabbed: ({ seat }, ctx) => ({
    kind: "tow",
    art: "tow-truck",
    title: t("qm-tow"),
    text: t("qm-tow-text", { name: ctx.name(seat) }),
    ms: 2000,
  }),
  lane_won: ({ lane }, ctx, { view: { table } }) => ({
    kind: "finish",
    title: table.lanes.some((other) => other.position && other.length - other.position === 1)
      ? t("qm-photo-finish")
      : t("qm-flag"),
    text: t("qm-flag-text", { car: carOrBrian(ctx, lane) }),
    ms: 1500,
  }),
};

/** Each is put into words as it is drawn, in the language of that instant. */
const newBanners = () => ({ shown: /** @type {(() => Moment)[]} */ ([]), begun: new WeakSet() });

/** Puts up an event's banner, if it has one, once. @param {GameEvent} event @param {Ctx} ctx @param {Frame} frame */
export function beginMoment(event, ctx, frame) {
  const banners = ctx.keep(newBanners);
  const moment = !banners.begun.has(event) && handle(MOMENTS, event, ctx, frame);
  if (!moment) return;
  banners.begun.add(event);
  const worded = () => handle(MOMENTS, event, ctx, frame) ?? moment;
  banners.shown = [...banners.shown, worded].slice(-MOST);
  setTimeout(() => {
    banners.shown = banners.shown.filter((other) => other !== worded);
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
  const text = t("qm-flat-text", { you: yesNo(isYou(ctx, table.to_act)) });
  return html`${
    table.stage === "result"
      ? ""
      : repeat(
          ctx.keep(newBanners).shown,
          (worded) => worded,
          (worded) => banner(worded()),
        )
  }
    ${table.flat_tire ? banner({ kind: "flat", art: "flat-tire", title: t("qm-flat-banner"), text }) : ""}`;
}
