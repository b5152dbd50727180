// Asking for a move back, and answering.

import { html, nothing } from "../lit.js";
import { countdown } from "../room/widgets/countdown.js";
import { avatar } from "../room/widgets/seat.js";
import { openDialog } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";
import { topDialog } from "../ui/page.js";
import { buzz } from "../ui/sound.js";
import { sentence } from "../ui/text.js";
import { t } from "../ui/words.js";

/** @import { Context } from "../room/board.js" */

export const styles = ["takeback.css"];
export const words = ["takeback"];

const BUZZ_MS = 90;

const newCall = () => ({ panel: /** @type {Element | null} */ (null) });

/** Whether anyone but bots would have to agree. @param {Context} ctx @param {string} asker */
function hasOthers({ view }, asker) {
  const racing = (/** @type {string} */ id) => view.options.host_plays || id !== view.host;
  return view.seats.some(
    ({ id, bot, left, stand_in, waiting }) =>
      id !== asker && racing(id) && !(bot || left || stand_in || waiting),
  );
}

/** @param {Context} ctx @param {(ctx: Context) => string[]} mayAsk the seats that may, at each redraw */
export function openAsking(ctx, mayAsk) {
  const choices = (/** @type {() => void} */ close) => {
    const seats = mayAsk(ctx);
    // The first drawing comes before the dialog is open.
    if (!seats.length) return queueMicrotask(close);
    const others = hasOthers(ctx, seats[0]);
    const button = (/** @type {string} */ seat) => {
      const ask = () => {
        close();
        ctx.send("ask_takeback", {}, seat);
      };
      const own = t(others ? "takeback-ask-others" : "takeback-ask");
      const label = ctx.mine.length > 1 ? t("takeback-ask-for", { name: ctx.name(seat) }) : own;
      return html`<button class="button solid" @click=${ask}>${sentence(label)}</button>`;
    };
    return html`<p>${sentence(t(others ? "takeback-people" : "takeback-bots"))}</p>
      <div class="stack">${seats.map(button)}</div>`;
  };
  openDialog(() => t("takeback-title"), choices);
}

/** Once the panel is on the page. A dialog may be covering it. @param {Context} ctx @param {string} question */
function callForAnswer(ctx, question) {
  const [call, panel] = [ctx.keep(newCall), ctx.element.querySelector(".takeback")];
  if (!(panel instanceof HTMLElement) || panel === call.panel) return;
  call.panel = panel;
  if (topDialog()) toast(question, "call");
  else panel.focus({ preventScroll: true });
  buzz(BUZZ_MS);
}

/** People who share a device answer together. @param {Context} ctx @param {string[]} seats */
function answers(ctx, seats) {
  const agree = async () => {
    for (const seat of seats) if (!(await ctx.send("answer_takeback", { agree: true }, seat))) return;
  };
  const refuse = () => ctx.send("answer_takeback", { agree: false }, seats[0]);
  return html`<div class="row even">
    <button class="button" @click=${refuse}>${t("takeback-no")}</button>
    <button class="button solid" @click=${agree}>${t("takeback-yes")}</button>
  </div>`;
}

/** @param {Context} ctx */
export function request(ctx) {
  if (!ctx.view.takeback?.request) return null;
  const { seat, moves, waiting_for: waiting } = ctx.view.takeback.request;
  const voters = waiting.filter((id) => ctx.mine.includes(id));
  const text = voters.length
    ? t("takeback-question", { name: ctx.name(seat), moves })
    : t("takeback-waiting", { names: waiting.map(ctx.name), count: waiting.length });
  if (voters.length) queueMicrotask(() => callForAnswer(ctx, text));
  const withdraw = () => ctx.send("answer_takeback", { agree: false }, seat);
  const own = ctx.mine.includes(seat) && !voters.length;
  return html`<section class="panel takeback" tabindex="-1" aria-label=${t("takeback-asked")}
    aria-describedby="takeback-text">
    <h2>${avatar(ctx, seat)}${sentence(t("takeback-asked"))}${countdown(ctx, "takeback")}</h2>
    <p id="takeback-text">${sentence(text)}</p>
    ${voters.length ? answers(ctx, voters) : nothing}
    ${own ? html`<button class="button" @click=${withdraw}>${t("takeback-withdraw")}</button>` : nothing}
  </section>`;
}
