// Grouping players into teams.

import { html, live, nothing } from "../../lit.js";
import { seatChip } from "../../room/widgets/seat.js";
import { toggle } from "../../ui/controls.js";
import { sentence, verbatim } from "../../ui/text.js";
import { listOf, t } from "../../ui/words.js";
import { STOCK_TEAMS, teamName } from "../board/pieces.js";

/** @import { Ctx, Team } from "../types.js" */

const NAMES = Object.keys(STOCK_TEAMS);

/** The line-up that was switched off, for switching on again. */
const newShelf = () => ({ teams: /** @type {Record<string, string> | null} */ (null) });

/** Who drives with whom, for those who never open the options. @param {Ctx} ctx */
export function lineUps(ctx) {
  /** @type {Team[]} */
  const all = ctx.view.preview.teams.filter(
    (/** @type {Team} */ { seats }) => ctx.view.options.teams[seats[0]],
  );
  const line = (/** @type {Team} */ { team, seats }) =>
    html`<li><b>${verbatim(teamName(team))}</b> ${sentence(listOf(seats.map(ctx.name)))}</li>`;
  return all.length
    ? html`<ul class="loop-teams" aria-label=${t("lr-line-ups")}>${all.map(line)}</ul>`
    : nothing;
}

/** @param {Ctx} ctx */
export function teams(ctx) {
  const inRace = new Set(ctx.view.preview.teams.flatMap((/** @type {Team} */ team) => team.seats));
  const players = ctx.view.seats.map(({ id }) => id).filter((id) => inRace.has(id));
  /** @type {Record<string, string>} */
  const given = ctx.options.teams;
  const on = players.some((seat) => given[seat]);
  const names = [...new Set([...NAMES.slice(0, Math.max(2, players.length / 2)), ...Object.values(given)])];
  const assign = (/** @type {(seat: string, index: number) => string} */ teamOf) => {
    const entries = players.map((seat, index) => [seat, teamOf(seat, index)]);
    ctx.configure({ teams: Object.fromEntries(entries.filter(([, team]) => team)) });
  };
  const row = (/** @type {string} */ seat) => {
    const pick = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
      assign((other) => (other === seat ? target.value : given[other]));
    return html`<label class="control">
      ${seatChip(ctx, seat)}
      <select class="field" aria-label=${t("lr-team-of", { name: ctx.name(seat) })} ?disabled=${!ctx.isHost} @change=${pick}>
        ${["", ...names].map(
          (name) =>
            html`<option value=${name} .selected=${live(name === (given[seat] ?? ""))}>${teamName(name) || t("lr-no-team")}</option>`,
        )}
      </select>
    </label>`;
  };
  return html`${toggle({
    label: t("lr-teams"),
    hint: t("lr-teams-hint"),
    value: on,
    disabled: !ctx.isHost,
    onChange(wanted) {
      const shelf = ctx.keep(newShelf);
      if (!wanted) shelf.teams = given;
      const known = players.some((seat) => shelf.teams?.[seat]) && shelf.teams;
      assign((seat, index) => (wanted ? (known ? known[seat] : NAMES[index % 2]) : ""));
    },
  })}${on ? players.map(row) : nothing}`;
}
