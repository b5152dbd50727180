// Controls bound to one of the room's options. The host changes them, and everyone sees it live.

import { choice, stepper, toggle } from "../../ui/controls.js";

/** @import { Choices, Labelled, Steps } from "../../ui/controls.js" */
/** @import { Context } from "../board.js" */

/** @param {Context} ctx @param {string} name @param {Labelled} control */
const bound = (ctx, name, control) => ({
  value: ctx.options[name],
  disabled: !ctx.isHost || control.disabled,
  onChange: (/** @type {unknown} */ value) => ctx.configure({ [name]: value }),
});

/** @param {Context} ctx @param {string} name @param {Labelled} control */
export const optionSwitch = (ctx, name, control) => toggle({ ...control, ...bound(ctx, name, control) });

/** @param {Context} ctx @param {string} name @param {Labelled & Steps} control */
export const optionStepper = (ctx, name, control) => stepper({ ...control, ...bound(ctx, name, control) });

/** @param {Context} ctx @param {string} name @param {Labelled & Choices} control */
export const optionChoice = (ctx, name, control) => choice({ ...control, ...bound(ctx, name, control) });
