// The race screen: its parts, and what keeps a player's place among them.

import { html, nothing } from "../../lit.js";
import { feed } from "../../room/widgets/feed.js";
import { sentences, t } from "../../ui/words.js";
import { controls } from "../controls/action.js";
import { hand } from "../controls/hand.js";
import { pit } from "../controls/pit.js";
import { resultCard } from "../results/result.js";
import { status } from "../words/status.js";
import { cardList } from "../words/words.js";
import { describeDriver, drivers } from "./drivers.js";
import { pot } from "./pot.js";
import { describeLane, strip } from "./strip.js";
import { PAUL, player, racers } from "./table.js";

/** @import { Ctx } from "../types.js" */

const newFollower = () => ({ roller: /** @type {string | null} */ (null) });

/** Brings the roller's chip into view, when there are more chips than fit. @param {Ctx} ctx */
function followTheDice(ctx) {
  const roller = ctx.view.table?.to_act;
  const followed = ctx.keep(newFollower);
  if (roller === followed.roller) return;
  followed.roller = roller;
  const chip = ctx.element.querySelector(".qm-drivers .rolling");
  const row = chip?.parentElement;
  if (!(chip instanceof HTMLElement) || !row) return;
  const [left, top] = [
    chip.offsetLeft - row.offsetLeft - row.clientWidth / 3,
    chip.offsetTop - row.clientHeight / 2,
  ];
  row.scrollTo({ left, top, behavior: ctx.motion ? "smooth" : "instant" });
}

/** When the focused control has gone, the keyboard carries on from what comes next. @param {Ctx} ctx */
function rescueFocus(ctx) {
  if (document.activeElement !== document.body && document.activeElement !== ctx.element) return;
  const next = ctx.element.querySelector(".qm-result h2, .qm-controls .main-button, .qm-key");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {Ctx} ctx */
export function race(ctx) {
  const { table } = ctx.view;
  const me = player(ctx);
  const hadFocus = ctx.element.contains(document.activeElement);
  queueMicrotask(() => {
    followTheDice(ctx);
    if (hadFocus) rescueFocus(ctx);
  });
  return html`<div class="qm ${me ? "" : "watching"}" data-mode=${ctx.mode} data-stage=${table.stage}>
    ${strip(ctx)}
    <div class="panel qm-pot-panel">${pot(ctx)}</div>
    ${controls(ctx)}${pit(ctx)}${me ? hand(ctx, me) : nothing}${drivers(ctx)}${feed(ctx)}
    ${resultCard(ctx)}
  </div>`;
}

/** @param {Ctx} ctx */
export function readOut(ctx) {
  const { table } = ctx.view;
  return [
    sentences(...status(ctx).map((text) => text && t("qm-full-stop", { text }))),
    t("qm-pot-holds", { amount: table.pot }),
    ...table.lanes.map((lane) => describeLane(table, lane)),
    ...racers(table).map((seat) => describeDriver(ctx, seat)),
    t("qm-paul-holds", cardList(table.hands[PAUL])),
  ];
}
