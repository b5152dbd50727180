// Coins and cards in the air, between two places on the screen.

import { html, render } from "../../lit.js";
import { picture } from "../../ui/art.js";

/** @import { Ctx } from "../types.js" */

const FLIGHT_MS = 460;
const MOST_COINS = 8;
const COIN_PX = 32;

/** Whichever is on show: on a phone the pot is in the top bar. @param {Ctx} ctx @param {string} holder a seat, `paul` or `pot` */
export function placeOf(ctx, holder) {
  const selector = holder === "pot" ? ".qm-pot .picture" : `[data-holder="${holder}"] .avatar`;
  return [...ctx.element.querySelectorAll(selector), ...document.querySelectorAll(`header ${selector}`)].find(
    (element) => element.getClientRects().length,
  );
}

/** @param {number} x */
const onScreen = (x) => Math.min(Math.max(x, COIN_PX / 2), innerWidth - COIN_PX / 2);

/** @param {Element} element */
export function middle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: onScreen(x + width / 2), y: y + height / 2 };
}

/** @param {Ctx} ctx @param {unknown} drawing @param {Keyframe[]} keyframes @param {KeyframeAnimationOptions} timing */
async function airborne(ctx, drawing, keyframes, timing) {
  // Every flight of a scene is measured before any joins the page, or each would lay it out again.
  await null;
  const element = Object.assign(document.createElement("div"), {
    className: "qm-flying",
    ariaHidden: "true",
  });
  render(drawing, element);
  document.body.append(element);
  await ctx.play(element, keyframes, timing);
  element.remove();
}

/** @param {Ctx} ctx @param {unknown[]} drawings @param {Element | undefined} from @param {Element | undefined} to */
export async function fly(ctx, drawings, from, to) {
  if (!from || !to) return;
  const [start, end] = [middle(from), middle(to)];
  const flights = drawings.map((drawing, place) => {
    const swerve = (place % 2 ? 1 : -1) * (24 + 8 * place);
    const keyframes = [
      { translate: `${start.x}px ${start.y}px`, scale: 0.6, opacity: 1 },
      {
        translate: `${onScreen((start.x + end.x) / 2 + swerve)}px ${(start.y + end.y) / 2 - 30}px`,
        scale: 1.3,
        opacity: 1,
      },
      { translate: `${end.x}px ${end.y}px`, scale: 0.7, opacity: 1 },
    ];
    return airborne(ctx, drawing, keyframes, {
      duration: FLIGHT_MS,
      delay: place * 35,
      easing: "ease-in-out",
    });
  });
  await Promise.all(flights);
}

/** @param {Ctx} ctx @param {number} amount @param {string} from @param {string} to */
export const flyCoins = (ctx, amount, from, to) =>
  fly(ctx, Array(Math.min(amount, MOST_COINS)).fill(picture("coin")), placeOf(ctx, from), placeOf(ctx, to));

/** A few words that rise from a player. @param {Ctx} ctx @param {string} holder @param {string} text */
export async function floatUp(ctx, holder, text) {
  const place = placeOf(ctx, holder);
  if (!place) return;
  const { x, y } = middle(place);
  const at = (/** @type {number} */ rise) => `${Math.max(x, 6 * text.length)}px ${y - rise}px`;
  const keyframes = [
    { translate: at(26), opacity: 1 },
    { translate: at(46), opacity: 1, offset: 0.7 },
    { translate: at(52), opacity: 0 },
  ];
  await airborne(ctx, html`<b>${text}</b>`, keyframes, { duration: 900, easing: "ease-out" });
}
