// The end of the night: the fan who has won most.

import { html, nothing } from "../../../lit.js";
import { confetti } from "../../../room/widgets/podium.js";
import { picture } from "../../../ui/art.js";
import { sentence } from "../../../ui/text.js";
import { isolate, listOf, signed, t } from "../../../ui/words.js";
import { coins, fact, name, notice } from "./parts.js";

/** @import { ToteMessage as Tote } from "../../../contract.js" */

const [MOST_NAMED, MOST_TIED] = [3, 6];
/** Names with more letters than this are set smaller. */
const SHORT_NAME = 16;

/** @param {Tote} tote */
const champions = ({ leaders }) => leaders.filter(({ place }) => place === 1).map((fan) => fan.name);

/** @param {Tote} tote */
export function championCue(tote) {
  const names = champions(tote);
  if (!names.length) return t("show-no-champion");
  return names.length > MOST_NAMED
    ? t("show-dead-heat")
    : t("show-champion-cue", { names, count: names.length });
}

/** @param {Tote} tote */
export function champion(tote) {
  const names = champions(tote);
  if (!names.length) return notice("ghost", championCue(tote));
  const tied = names.length > MOST_NAMED;
  const who = tied ? championCue(tote) : listOf(names.map(isolate));
  const others = tied
    ? tote.leaders.slice(0, Math.min(names.length, MOST_TIED))
    : tote.leaders.slice(names.length, MOST_NAMED);
  const runnerUp = (/** @type {Tote["leaders"][0]} */ { place, name: theirs, net }) =>
    tied
      ? html`<li>${name(theirs)}</li>`
      : html`<li><b class="display">${sentence(t("place", { place: place ?? 0 }))}</b>${name(theirs)}${coins(net, signed)}</li>`;
  return html`${confetti}${picture("watch/cup")}
    <h2>${sentence(t("show-champion", { count: names.length }))}</h2>
    <p class="display show-crowned ${who.length > SHORT_NAME ? "long" : ""}" translate="no">${who}</p>
    ${coins(tote.leaders[0].net, signed)}
    <ol aria-label=${t("podium")}>${others.map(runnerUp)}</ol>
    ${tote.carried ? html`<div class="show-paul">${picture("ghost")}${fact(t("show-pauls"), coins(tote.carried))}</div>` : nothing}`;
}
