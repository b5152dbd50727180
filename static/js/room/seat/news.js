// What a device must hear about its own seats, and which of that has the callout.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { announce } from "../../ui/notices.js";
import { code } from "../../ui/page.js";
import { t } from "../../ui/words.js";
import { keepKeys, keysOf } from "../keys.js";
import { lazy } from "../lazy.js";
import { isNumbered, whyNumbered } from "../numbered.js";
import { openRename } from "../screens/seat-menu.js";
import { action, bubble, callout } from "../screens/strips.js";
import { openAsks, tokenOf } from "../seats.js";

/** @import { Context } from "../board.js" */

const vouching = lazy(() => import("./vouch.js"));
const handover = lazy(() => import("./handover.js"));

let explained = "";

/** A seat of this device that came from the queue, until its player has noticed. @param {Context} ctx */
export function promoted({ view, mine, myTurn }) {
  const { queued = [] } = keysOf(code);
  const waiting = view.queue.map(({ id }) => id).filter((id) => mine.includes(id) && !queued.includes(id));
  if (waiting.length) keepKeys(code, { queued: [...queued, ...waiting] });
  const seated = view.seats.find(({ id }) => queued.includes(id) && mine.includes(id));
  // Their turn is a louder call than this one, and after the last race a seat is no news.
  const moot = myTurn || view.phase === "finished";
  if (seated && moot) noticed(seated.id);
  return moot ? undefined : seated;
}

/** @param {string} seat */
const noticed = (seat) => keepKeys(code, { queued: keysOf(code).queued?.filter((id) => id !== seat) });

/** @param {Context} ctx */
function promotion(ctx) {
  const seat = promoted(ctx);
  if (!seat) return null;
  const agree = () => {
    noticed(seat.id);
    ctx.redraw();
  };
  const race = ctx.view.racing && !seat.waiting ? "this" : "next";
  const seconds = ctx.view.options.clock;
  const text = seconds ? t("news-seated-clock", { race, seconds }) : t("news-seated", { race });
  return bubble(text, action(t("got-it"), agree), "wordy");
}

/** @param {Context} ctx */
function numbering(ctx) {
  const { typed } = keysOf(code);
  const seat = typed && ctx.seat(ctx.mine.find((id) => tokenOf(id) === typed.token) ?? null);
  if (!seat || !isNumbered(typed.name, seat.name)) return null;
  const dismiss = () => {
    keepKeys(code, { typed: undefined });
    ctx.redraw();
  };
  const change = () => {
    dismiss();
    openRename(ctx, seat.id);
  };
  const keep = html`<button class="button square bare" aria-label=${t("numbered-keep")} @click=${dismiss}>${icon("close")}</button>`;
  const why = whyNumbered(typed.name, seat.name);
  if (why !== explained) announce(why);
  explained = why;
  return bubble(why, [action(t("numbered-change"), change), keep], "wordy");
}

/** A question comes before what holds play up, and that before mere news. @param {Context} ctx */
export function firstCallout(ctx) {
  const asked = openAsks().some(({ vouchers }) => vouchers.some((id) => ctx.mine.includes(id)));
  const handed = ctx.view.handed_back.some((id) => ctx.mine.includes(id));
  const question = (handed && handover(ctx)?.question(ctx)) || (asked && vouching(ctx)?.question(ctx));
  const holdUp = callout(ctx);
  return question || (holdUp === nothing ? (promotion(ctx) ?? numbering(ctx) ?? nothing) : holdUp);
}
