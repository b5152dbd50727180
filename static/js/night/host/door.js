// The host lets newcomers in, or turns them away.

import { html, nothing, repeat } from "../../lit.js";
import { tokenOf } from "../../room/seats.js";
import { api } from "../../ui/api.js";
import { icon } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { code } from "../../ui/page.js";
import { sentence, verbatim } from "../../ui/text.js";
import { t } from "../../ui/words.js";
import { ownStands } from "../own.js";

/** @import { NamedFan } from "../../contract.js" */
/** @import { Context } from "../../room/board.js" */

const MOST_ROWS = 50;
const LOOK_MS = 2000;

/** @param {Context} ctx */
export const waitingAtDoor = (ctx) => (ctx.view.options.door === "ask" && ownStands(ctx).tote?.at_door) || 0;

/** @param {NamedFan} fan @param {(fans: NamedFan[], agree: boolean) => unknown} answer */
const row = (fan, answer) =>
  html`<li>
    <b class="host-who">${verbatim(fan.name)}</b>
    <button class="button square bare" aria-label=${t("host-turn-away-who", { who: fan.name })}
      @click=${() => answer([fan], false)}>${icon("close")}</button>
    <button class="button" aria-label="${t("host-let-in")} · ${fan.name}" @click=${() => answer([fan], true)}>${t("host-let-in")}</button>
  </li>`;

/** @param {Context} ctx @param {() => void} [done] */
export function openDoor(ctx, done) {
  /** Oldest first, so that a newcomer moves no row. @type {NamedFan[] | null} */
  let waiting = null;
  let [asked, known] = [0, waitingAtDoor(ctx)];
  /** @param {{fans: string[], agree: boolean}} [verdict] */
  const ask = async (verdict) => {
    const [turn, token] = [++asked, tokenOf(ctx.view.host)];
    try {
      const { fans } = await (verdict
        ? api(`/rooms/${code}/fans/door`, verdict, token)
        : api(`/rooms/${code}/fans/door`, undefined, token));
      if (turn === asked) [waiting, known] = [fans, fans.length];
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
    ctx.redraw();
  };
  const answer = (/** @type {NamedFan[]} */ fans, /** @type {boolean} */ agree) =>
    ask({ fans: fans.map(({ id }) => id), agree });
  const keepUp = () => {
    if (waitingAtDoor(ctx) === known) return;
    known = waitingAtDoor(ctx);
    ask();
  };
  const stop = ownStands(ctx).onChange(keepUp);
  // One who comes as another is let in leaves the count as it was, and then the stands say nothing.
  const looking = setInterval(keepUp, LOOK_MS);
  const body = () => {
    const fans = waiting ?? [];
    return html`
      <button class="button solid" ?disabled=${fans.length < 2} @click=${() => answer(fans, true)}>
        ${sentence(fans.length < 2 ? t("host-let-everyone-in") : t("host-let-all-in", { count: fans.length }))}
      </button>
      ${waiting && !fans.length ? html`<p class="muted">${t("host-door-empty")}</p>` : nothing}
      <ul class="host-list tall" aria-label=${t("host-door-title")}>
        ${repeat(
          fans.slice(0, MOST_ROWS),
          ({ id }) => id,
          (fan) => row(fan, answer),
        )}
      </ul>`;
  };
  const onClose = () => {
    stop();
    clearInterval(looking);
    done?.();
  };
  openDialog(() => t("host-door-title"), body, { lasting: true, applies: () => ctx.isHost, onClose });
  ask();
}
