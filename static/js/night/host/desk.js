// The host's switches for a race night.

import { html, nothing } from "../../lit.js";
import { optionStepper, optionSwitch } from "../../room/widgets/options.js";
import { icon } from "../../ui/art.js";
import { toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { sentences, t } from "../../ui/words.js";
import { hasNamedCars, openCars } from "./cars.js";
import { openDoor, waitingAtDoor } from "./door.js";
import { textField } from "./fields.js";

/** @import { Context } from "../../room/board.js" */

const LONGEST_TITLE = 60;
/** The TV takes 35 seconds to show a result, the payouts and the leaderboard. */
const INTERVALS = [35, 45, 60, 90, 120, 180, 300, 600];
const USUAL_INTERVAL = 45;

/** @param {number} seconds */
const duration = (seconds) =>
  seconds > 90 && seconds % 60 === 0
    ? t("option-minutes", { minutes: seconds / 60 })
    : t("option-seconds", { seconds });

/** @param {Context} ctx */
const names = (ctx) =>
  html`<label class="label">${t("host-title")}
      ${textField({
        label: t("host-title"),
        placeholder: t("host-title-example"),
        value: ctx.options.title ?? "",
        most: LONGEST_TITLE,
        onChange: (title) => ctx.configure({ title: title || null }),
      })}
    </label>
    ${hasNamedCars(ctx) ? html`<button class="button" @click=${() => openCars(ctx)}>${icon("flag")} ${t("host-cars")}</button>` : nothing}`;

/** @param {Context} ctx */
function races(ctx) {
  const between = Boolean(ctx.view.preview);
  const hint = (/** @type {string} */ text) => sentences(text, !between && t("host-between-races"));
  const follows = ctx.options.next_race !== null;
  return html`
    ${toggle({
      label: t("host-follow"),
      hint: t("host-follow-hint"),
      value: follows,
      onChange: (on) => ctx.configure({ next_race: on ? USUAL_INTERVAL : null }),
    })}
    ${
      follows
        ? optionStepper(ctx, "next_race", {
            label: t("host-interval"),
            values: INTERVALS,
            format: (seconds) => duration(seconds ?? 0),
          })
        : nothing
    }
    ${optionStepper(ctx, "bet_time", {
      label: t("host-bet-time"),
      hint: hint(t("host-bet-time-hint")),
      disabled: !between,
      values: [0, 15, 20, 30, 45, 60, 90, 120, 300, 600],
      format: (seconds) => (seconds ? duration(seconds) : t("host-no-betting")),
    })}
    ${optionSwitch(ctx, "rotate", { label: t("host-rotate"), hint: hint(t("host-rotate-hint")), disabled: !between })}`;
}

/** @param {Context} ctx */
function crowd(ctx) {
  const count = waitingAtDoor(ctx);
  return html`
    ${toggle({
      label: t("host-door"),
      hint: t("host-door-hint"),
      value: ctx.options.door === "ask",
      onChange: (on) => ctx.configure({ door: on ? "ask" : "open" }),
    })}
    ${count ? html`<button class="button solid host-wide" @click=${() => openDoor(ctx)}>${t("host-at-door", { count })}</button>` : nothing}
    ${optionSwitch(ctx, "hide_code", { label: t("host-hide-code"), hint: t("host-hide-code-hint") })}
    ${optionSwitch(ctx, "reactions", { label: t("host-reactions"), hint: t("host-reactions-hint") })}
    ${optionSwitch(ctx, "picks", { label: t("host-picks"), hint: t("host-picks-hint") })}
    ${optionSwitch(ctx, "chat", { label: t("chat"), hint: t("option-chat-hint") })}`;
}

/** @param {Context} ctx */
export const openDesk = (ctx) =>
  openDialog(
    () => t("host-desk"),
    () => html`${names(ctx)}
      <h3>${t("host-races")}</h3>
      <div>${races(ctx)}</div>
      <h3>${t("host-crowd")}</h3>
      <div>${crowd(ctx)}</div>`,
    { lasting: true, applies: () => ctx.isHost },
  );
