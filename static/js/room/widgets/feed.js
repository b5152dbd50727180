// The commentator's latest lines. The live region has already said them, so this is not one.

import { html, repeat } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { sentence } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { avatar } from "./seat.js";

/** @import { Context, Line } from "../board.js" */

/** @param {Context} ctx @param {Line} line */
function mark(ctx, line) {
  if (line.mark === undefined && line.seat) return avatar(ctx, line.seat);
  return html`<span class="feed-mark" aria-hidden="true">${line.mark ?? icon("flag")}</span>`;
}

/** A panel that shows as many of the lines as fit. @param {Context} ctx @param {number} [most] */
export const feed = (ctx, most = 6) =>
  html`<section class="panel feed" aria-label=${t("feed-title")}>
    <h2>${t("feed-title")}</h2>
    <ol>
      ${repeat(
        ctx.lines.length ? ctx.lines.slice(0, most) : [{ key: -1, seq: 0, text: t("feed-empty") }],
        (line) => line.key,
        (line) => html`<li>${mark(ctx, line)}${sentence(line.text)}</li>`,
      )}
    </ol>
  </section>`;
