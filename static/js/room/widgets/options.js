// Controls bound to one of the room's options. The host changes them, and everyone sees it live.

import { choice, stepper, toggle } from "../../ui/controls.js";

/** @import { Choices, Labelled, Steps } from "../../ui/controls.js" */
/** @import { Context } from "../board.js" */

/**
 * The options of a context whose values are of one type.
 * @template {Context} Ctx
 * @template Value
 * @typedef {{[Name in keyof Ctx["options"]]: Ctx["options"][Name] extends Value ? Name : never}[keyof Ctx["options"]]} NameOf
 */

/** @template Value @param {Context} ctx @param {PropertyKey} name @param {Labelled} control */
const bound = (ctx, name, control) => ({
  value: /** @type {Value} */ (Reflect.get(ctx.options, name)),
  disabled: !ctx.isHost || control.disabled,
  onChange: (/** @type {Value} */ value) => ctx.configure({ [name]: value }),
});

/** @template {Context} Ctx @param {Ctx} ctx @param {NameOf<Ctx, boolean>} name @param {Labelled} control */
export const optionSwitch = (ctx, name, control) => toggle({ ...control, ...bound(ctx, name, control) });

/**
 * @template {Context} Ctx
 * @template {NameOf<Ctx, number | null>} Name
 * @param {Ctx} ctx @param {Name} name @param {Labelled & Steps<Extract<Ctx["options"][Name], number | null>>} control
 */
export const optionStepper = (ctx, name, control) => stepper({ ...control, ...bound(ctx, name, control) });

/**
 * @template {Context} Ctx
 * @template {keyof Ctx["options"]} Name
 * @param {Ctx} ctx @param {Name} name @param {Labelled & Choices<Ctx["options"][Name]>} control
 */
export const optionChoice = (ctx, name, control) => choice({ ...control, ...bound(ctx, name, control) });
