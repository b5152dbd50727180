// The three presets, and the options that both games share.

import { html, nothing } from "../../lit.js";
import { icon } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { count, sentence } from "../../ui/text.js";
import { optionStepper, optionSwitch } from "../widgets/options.js";
import { replacedNotice, replaceSetUp } from "../widgets/replacing.js";

/** @import { Context } from "../board.js" */

/** @type {[NonNullable<Context["options"]["preset"]>, ...string[]][]} */
const PRESETS = [
  ["friends", "Friends", "people", "A phone each, four races, and a clock that plays for dawdlers."],
  ["family", "Family", "phone", "One device passed round, a short race, and no countdowns."],
  ["pub", "Pub", "tv", "You run it on a TV without playing. The crowd queues for seats."],
];

const RACES = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20];

/** @param {number} seconds */
const duration = (seconds) => (seconds > 90 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`);

/** @param {Context} ctx */
export function presets(ctx) {
  const chosen = ctx.options.preset;
  const { races, clock } = ctx.options;
  const custom = `Your own mix: ${races ? count(races, "race") : "no set number of races"}, ${clock ? `${duration(clock)} a turn` : "no clock"}.`;
  return html`<div class="tiles presets" role="group" aria-label="Presets">
      ${PRESETS.map(
        ([
          preset,
          name,
          sign,
        ]) => html`<button class="tile" aria-pressed=${preset === chosen} ?disabled=${!ctx.isHost}
          @click=${() => replaceSetUp(ctx, { preset })}>${icon(sign)}${name}</button>`,
      )}
    </div>
    <p class="muted">${sentence(PRESETS.find(([preset]) => preset === chosen)?.[3] ?? custom)}</p>
    ${replacedNotice(ctx)}`;
}

/** Those that may change during a race. @param {Context} ctx */
const anyTime = (ctx) => html`
  ${optionStepper(ctx, "clock", {
    label: "Turn clock",
    hint: "When it runs out, that turn is played for you.",
    values: [null, 10, 15, 20, 30, 45, 60, 90, 120, 300, 600, 3600],
    format: (seconds) => (seconds ? duration(seconds) : "Off"),
  })}
  ${optionStepper(ctx, "pace", {
    label: "Bots’ pause",
    hint: "How long a bot takes over a turn.",
    values: [0, 0.5, 1.2, 2, 3, 5, 10],
    format: duration,
  })}
  ${optionSwitch(ctx, "chat", { label: "Chat", hint: "Players can write to the room." })}`;

/** @param {Context} ctx */
export const allOptions = (ctx) => html`
  <div>${ctx.board.options(ctx)}</div>
  <h3>The evening</h3>
  <div>
    ${optionStepper(ctx, "races", {
      label: "Races",
      hint:
        ctx.view.races_run > ctx.view.races_counted
          ? "Then come the final standings. A race that paid nobody is extra."
          : "Then come the final standings.",
      values: [...RACES.filter((races) => races > ctx.view.races_counted), null],
      format: (races) => `${races ?? "Any"}`,
    })}
    ${anyTime(ctx)}
    ${optionStepper(ctx, "max_players", { label: "Seats", hint: "Anyone else watches.", min: 2, max: 12 })}
    ${optionSwitch(ctx, "queue", { label: "Queue", hint: "Spectators line up for seats that come free." })}
    ${optionSwitch(ctx, "host_plays", { label: "Host plays", hint: "Off: the host only runs the room, and is never replaced." })}
    ${optionSwitch(ctx, "one_device", { label: "One device", hint: "Everyone plays on the host’s screen." })}
  </div>`;

/** @param {Context} ctx */
export const openSettings = (ctx) =>
  openDialog(
    "Options",
    () =>
      ctx.view.preview
        ? html`${ctx.board.preview(ctx)}${allOptions(ctx)}`
        : html`<div>${anyTime(ctx)}</div>${ctx.view.racing ? html`<p class="muted">The rest can change between races.</p>` : nothing}`,
    { wide: !ctx.view.racing },
  );
