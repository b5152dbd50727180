// Before the first race: what tonight is, who has come, and who drives first.

import { html, nothing, repeat } from "../../../lit.js";
import { avatar, drivers } from "../../../room/widgets/seat.js";
import { picture } from "../../../ui/art.js";
import { sentence, verbatim } from "../../../ui/text.js";
import { t } from "../../../ui/words.js";
import { queueLine } from "./next.js";
import { name } from "./parts.js";

/** @import { Context } from "../../../room/board.js" */
/** @import { ToteMessage as Tote } from "../../../contract.js" */

/** A title with more letters than this is set smaller. */
const SHORT_TITLE = 20;
const COLOURS = 12;

/** A colour of their own, for a fan who has no car. @param {string} id */
const colourOf = (id) => 1 + ([...id].reduce((sum, each) => sum + each.charCodeAt(0), 0) % COLOURS);

/** Newest first, so that whoever has just scanned sees their name. @param {Tote} tote */
const arrivals = ({ fans, newest }) =>
  html`<section class="show-arrivals">
    <h3>${sentence(t("show-arrived", { count: fans }))}</h3>
    <ul>${repeat(
      newest,
      ({ id }) => id,
      (fan) => html`<li class="colour-${colourOf(fan.id)}">${name(fan.name)}</li>`,
    )}</ul>
  </section>`;

/** @param {Context} ctx @param {Tote | null} tote */
export function joining(ctx, tote) {
  const { options, club } = ctx.view;
  const [title, bets] = [options.title || club?.name, options.bet_time];
  return html`<header class="show-bill">
      <h2 class=${title && title.length > SHORT_TITLE ? "long" : ""}>${title ? verbatim(title) : sentence(t("show-title"))}</h2>
      <p>${picture(bets ? "coin" : "flag")}${sentence(t(bets ? "show-pitch" : "show-pitch-driving"))}</p>
    </header>
    ${tote?.fans ? arrivals(tote) : nothing}
    <section class="show-first">
      <h3>${t("tv-grid")}</h3>
      <ul>${drivers(ctx.view).map((seat) => html`<li>${avatar(ctx, seat.id)}${name(seat.name)}</li>`)}</ul>
    </section>
    ${queueLine(ctx, tote)}`;
}
