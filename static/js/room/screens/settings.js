// The three presets, and the options that both games share.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { sentence } from "../../ui/text.js";
import { figure, sentences, t } from "../../ui/words.js";
import { optionStepper, optionSwitch } from "../widgets/options.js";
import { replacedNotice, replaceSetUp } from "../widgets/replacing.js";

/** @import { Context } from "../board.js" */

const PRESETS = /** @type {const} */ ([
  ["friends", "people"],
  ["family", "phone"],
  ["race_night", "trophy"],
]);
/** Race night has taken its place, so it shows only in a room that has it. */
const PUB = /** @type {const} */ (["pub", "tv"]);

/** @param {NonNullable<Context["options"]["preset"]>} preset */
const keyOf = (preset) => (preset === "race_night" ? "night" : preset);

const RACES = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20];

/** @param {number} seconds */
const duration = (seconds) =>
  seconds > 90 && seconds % 60 === 0
    ? t("option-minutes", { minutes: seconds / 60 })
    : t("option-seconds", { seconds });

/** @param {Context["options"]} options */
function describe({ preset, races, clock }) {
  if (preset) return t(`preset-${keyOf(preset)}-hint`);
  return clock
    ? t("preset-own", { races: races ?? 0, time: duration(clock) })
    : t("preset-own-no-clock", { races: races ?? 0 });
}

/** @param {Context} ctx */
export function presets(ctx) {
  const chosen = ctx.options.preset;
  const isPub = chosen === "pub";
  return html`<div class="tiles ${isPub ? "" : "presets"}" role="group" aria-label=${t("presets")}>
      ${[...PRESETS, ...(isPub ? [PUB] : [])].map(
        ([
          preset,
          sign,
        ]) => html`<button class="tile" aria-pressed=${preset === chosen} ?disabled=${!ctx.isHost}
          @click=${() => replaceSetUp(ctx, { preset, ...ctx.board.handiwork.withPreset?.[preset] })}>${icon(sign)}${t(`preset-${keyOf(preset)}`)}</button>`,
      )}
    </div>
    <p class="muted">${sentence(describe(ctx.options))}</p>
    ${replacedNotice(ctx)}`;
}

/** Those that may change during a race. @param {Context} ctx */
const anyTime = (ctx) => html`
  ${optionStepper(ctx, "clock", {
    label: t("option-clock"),
    hint: t("option-clock-hint"),
    values: [null, 10, 15, 20, 30, 45, 60, 90, 120, 300, 600, 3600],
    format: (seconds) => (seconds ? duration(seconds) : t("option-no-clock")),
  })}
  ${optionStepper(ctx, "pace", {
    label: t("option-pace"),
    hint: t("option-pace-hint"),
    values: [0, 0.5, 1.2, 2, 3, 5, 10],
    format: duration,
  })}
  ${optionSwitch(ctx, "chat", { label: t("chat"), hint: t("option-chat-hint") })}`;

/** @param {Context} ctx */
export const allOptions = (ctx) => html`
  <div>${ctx.board.options(ctx)}</div>
  <h3>${t("option-evening")}</h3>
  <div>
    ${optionStepper(ctx, "races", {
      label: t("option-races"),
      hint: sentences(
        t("option-races-hint"),
        ctx.view.races_run > ctx.view.races_counted && t("option-races-extra"),
      ),
      values: [...RACES.filter((races) => races > ctx.view.races_counted), null],
      format: (races) => (races ? figure(races) : t("option-any-races")),
    })}
    ${anyTime(ctx)}
    ${optionStepper(ctx, "max_players", { label: t("option-seats"), hint: t("option-seats-hint"), min: 2, max: 12 })}
    ${optionSwitch(ctx, "queue", { label: t("queue"), hint: t("option-queue-hint") })}
    ${optionSwitch(ctx, "host_plays", { label: t("option-host-plays"), hint: t("option-host-plays-hint") })}
    ${optionSwitch(ctx, "one_device", { label: t("option-one-device"), hint: t("option-one-device-hint") })}
  </div>`;

/** @param {Context} ctx */
export const openSettings = (ctx) =>
  openDialog(
    () => t("options"),
    () =>
      ctx.view.preview
        ? html`${ctx.board.preview(ctx)}${allOptions(ctx)}`
        : html`<div>${anyTime(ctx)}</div>${ctx.view.racing ? html`<p class="muted">${t("options-later")}</p>` : nothing}`,
    { wide: !ctx.view.racing },
  );
