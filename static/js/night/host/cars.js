// Naming the cars, as a charity race night does for its sponsors.

import { html } from "../../lit.js";
import { openDialog } from "../../ui/dialog.js";
import { t } from "../../ui/words.js";
import { textField } from "./fields.js";

/** @import { Context } from "../../room/board.js" */

const LONGEST_NAME = 20;
const LANES = Array.from({ length: 11 }, (_, n) => `${n + 2}`);

/** In Loop Race a car goes by its driver's name. @param {Context} ctx */
export const hasNamedCars = (ctx) => "car_names" in ctx.options;

/** @param {Context} ctx @returns {Record<string, string>} */
const namesOf = ({ options }) => ("car_names" in options ? options.car_names : {});

/** @param {Context} ctx @param {string} lane */
function row(ctx, lane) {
  const onChange = (/** @type {string} */ name) => {
    const { [lane]: _, ...others } = namesOf(ctx);
    /** @type {Partial<Context["options"]> & {car_names: Record<string, string>}} */
    const change = { car_names: name ? { ...others, [lane]: name } : others };
    return ctx.configure(change);
  };
  const label = t("host-car-name", { lane: Number(lane) });
  return html`<li>
    <span aria-hidden="true">${ctx.board.contender?.(lane, ctx)}</span>
    ${textField({ label, placeholder: label, value: namesOf(ctx)[lane] ?? "", most: LONGEST_NAME, onChange })}
  </li>`;
}

/** @param {Context} ctx */
export const openCars = (ctx) =>
  openDialog(
    () => t("host-cars"),
    (close) => html`<p class="muted">${t("host-cars-hint")}</p>
      <ul class="host-cars">${LANES.map((lane) => row(ctx, lane))}</ul>
      <button class="button solid" @click=${close}>${t("done")}</button>`,
    { lasting: true },
  );
