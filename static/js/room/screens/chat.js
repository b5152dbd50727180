// The players' chat. Spectators read it.

import { html, nothing, repeat } from "../../lit.js";
import { api } from "../../ui/api.js";
import { art, icon } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { code } from "../../ui/page.js";
import { sentence, verbatim } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { avatar } from "../widgets/seat.js";

/** @import { ChatLine } from "../../contract.js" */
/** @import { Context, LogRecord } from "../board.js" */

/** By `seq`. A name and a colour come with those that were fetched. @type {Map<number, Partial<ChatLine> & Pick<ChatLine, "seat" | "text">>} */
const said = new Map();
/** The first line to show, and whether there are any before it. */
let [earliest, more] = [0, false];
let unread = 0;
let reading = false;
/** What was typed when the dialog closed. */
let draft = "";

/** @param {LogRecord} record */
function note({ seq, events }) {
  const line = events.find((event) => event.type === "chatted");
  if (line) said.set(seq, { seat: line.seat, text: line.text });
  return line;
}

/** @param {Context} ctx @param {LogRecord} record */
export function hearChat(ctx, record) {
  const line = note(record);
  if (!line || reading || ctx.mine.includes(line.seat)) return;
  unread++;
  // During a race the feed carries it, and a toast would cover the board.
  if (!ctx.view.racing) toast(t("told-chat", { who: ctx.name(line.seat), text: line.text }), "echo");
}

/** Chat is not in the view, so what was said before this page came is fetched. @param {Context} ctx @param {number} [before] */
async function catchUp(ctx, before = 0) {
  try {
    const page = await api(`/rooms/${code}/chat?before=${before}`);
    for (const line of page.lines) said.set(line.seq, line);
    [earliest, more] = [page.lines[0]?.seq ?? earliest, page.more];
    ctx.redraw();
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {Context} ctx */
function composer(ctx) {
  if (!ctx.view.options.chat) return html`<p class="muted">${t("chat-off")}</p>`;
  if (!ctx.me) return html`<p class="muted">${t("chat-needs-seat")}</p>`;
  if (!ctx.view.options.rotate && ctx.view.queue.some(({ id }) => id === ctx.me))
    return html`<p class="muted">${t("chat-queueing")}</p>`;
  const say = async (/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    const field = event.target.line;
    const text = field.value;
    if (!text.trim()) return;
    field.value = draft = "";
    if (!(await ctx.send("chat", { text })) && !field.value) field.value = draft = text;
  };
  const keep = (/** @type {{target: HTMLInputElement}} */ event) => {
    draft = event.target.value;
  };
  return html`<form class="chat-form" @submit=${say}>
    <input class="field" name="line" aria-label=${t("chat-message")} dir="auto" autocomplete="off" enterkeyhint="send" autofocus
      value=${draft} @input=${keep}>
    <button class="button solid">${t("chat-send")}</button>
  </form>`;
}

/** @param {Context} ctx */
function transcript(ctx) {
  const lines = [...said].filter(([seq]) => seq >= earliest).sort(([a], [b]) => a - b);
  return html`<div class="chat-lines" tabindex="0" role="group" aria-label=${t("chat-messages")}>
    <ol>
      ${lines.length ? nothing : html`<li class="muted">${t("chat-empty")}</li>`}
      ${repeat(
        lines,
        ([seq]) => seq,
        ([, { seat, text, name, colour }]) =>
          html`<li>${ctx.seat(seat) ? avatar(ctx, seat) : html`<span class="avatar">${art("helmet", colour ?? 1)}</span>`}
            <p><b>${verbatim(ctx.seat(seat)?.name ?? name)}</b> <bdi>${text}</bdi></p></li>`,
      )}
    </ol>
    ${more ? html`<button class="button bare" @click=${() => catchUp(ctx, earliest)}>${t("chat-earlier")}</button>` : nothing}
  </div>`;
}

/** @param {Context} ctx */
export function openChat(ctx) {
  [reading, unread] = [true, 0];
  const onClose = () => {
    reading = false;
  };
  openDialog(
    () => t("chat"),
    () => html`${transcript(ctx)}${composer(ctx)}`,
    { onClose, lasting: true },
  );
  ctx.redraw();
  catchUp(ctx);
}

/** @param {Context} ctx */
export const chatButton = (ctx) =>
  ctx.view.options.chat && !ctx.view.options.one_device
    ? html`<button class="button square chat-button" data-meaning="chat" aria-label=${unread ? t("chat-unread", { count: unread }) : t("chat")} @click=${() => openChat(ctx)}>
        ${icon("chat")}${unread ? html`<span class="badge solid">${sentence(unread > 9 ? "9+" : `${unread}`)}</span>` : nothing}
      </button>`
    : nothing;
