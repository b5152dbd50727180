// The one obvious next action: Ready, Roll or Grab.

import { html, nothing } from "../../lit.js";
import { mainButton } from "../../ui/controls.js";
import { t } from "../../ui/words.js";
import { dice } from "../board/dice.js";
import { myRacers } from "../board/table.js";
import { dicePad } from "./pad.js";

/** @import { Ctx, Dice } from "../types.js" */

/** What is on its way to the server. Only that dims the button, so that nobody's trade holds up the dice. */
const newErrand = () => ({ what: "" });

/** @param {Ctx} ctx @param {string} what @param {() => Promise<unknown>} send */
async function once(ctx, what, send) {
  const errand = ctx.keep(newErrand);
  errand.what = what;
  ctx.redraw();
  await send();
  errand.what = "";
  ctx.redraw();
}

/** @param {Ctx} ctx @param {Dice} [faces] */
function roll(ctx, faces) {
  const { turn, to_act: roller } = ctx.view.table;
  const seat = ctx.myTurn ? roller : ctx.view.host;
  return once(ctx, `roll ${turn}`, () => ctx.send("roll", { turn, dice: faces }, seat));
}

/** @param {Ctx} ctx */
function diceAreFree(ctx) {
  const { turn, dice: rolling, flat_tire: flat } = ctx.view.table;
  return !rolling && !flat && !ctx.view.betting?.open && ctx.keep(newErrand).what !== `roll ${turn}`;
}

/** This device's seats that may grab the fallen dice. @param {Ctx} ctx */
export function grabbers(ctx) {
  const { table } = ctx.view;
  return table.flat_tire ? myRacers(ctx).filter((seat) => seat !== table.to_act) : [];
}

/** @param {Ctx} ctx @param {string} seat */
export const grab = (ctx, seat) => once(ctx, "grab", () => ctx.send("grab", {}, seat));

/** @param {Ctx} ctx @returns {{label: string, icon: string, ready: boolean, onClick: () => void}} */
export function nextAction(ctx) {
  const { table, options } = ctx.view;
  if (table.stage === "trading") {
    const seats = myRacers(ctx).filter((seat) => !table.ready.includes(seat));
    const onClick = () =>
      once(ctx, "ready", () => Promise.all(seats.map((seat) => ctx.send("ready", {}, seat))));
    return {
      label: t("qm-ready"),
      icon: "check",
      ready: seats.length > 0 && ctx.keep(newErrand).what !== "ready",
      onClick,
    };
  }
  const [grabber, ...others] = grabbers(ctx);
  if (grabber && !others.length) {
    return {
      label: t("qm-grab"),
      icon: "dice",
      ready: ctx.keep(newErrand).what !== "grab",
      onClick: () => grab(ctx, grabber),
    };
  }
  const ready = ctx.myTurn && options.dice === "server" && diceAreFree(ctx);
  return { label: t("qm-roll"), icon: "go", ready, onClick: () => roll(ctx) };
}

/** @param {Ctx} ctx */
export function controls(ctx) {
  const { table, options, racing } = ctx.view;
  const types = options.dice === "real" && table.to_act && (ctx.myTurn || ctx.isHost) && !table.flat_tire;
  const button = racing && myRacers(ctx).length ? mainButton({ ...nextAction(ctx), turn: true }) : nothing;
  return html`<div class="qm-controls ${types ? "typing" : ""}">
    ${dice(ctx)}${types ? dicePad(ctx, diceAreFree(ctx), (faces) => roll(ctx, faces)) : button}
  </div>`;
}
