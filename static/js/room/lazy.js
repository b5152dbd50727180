// Parts of the room that not every visit needs.

import { loadStyles } from "../ui/page.js";

/**
 * Gives null at the first call, fetches the module and its `styles`, and redraws when they are there.
 * @template {{styles: string[]}} Module
 * @param {() => Promise<Module>} load
 * @returns {(ctx: import("./board.js").Context) => Module | null}
 */
export function lazy(load) {
  /** @type {Module | null} */
  let module = null;
  let asked = false;
  return (ctx) => {
    if (asked) return module;
    asked = true;
    load().then(async (loaded) => {
      await loadStyles(loaded.styles);
      module = loaded;
      ctx.redraw();
    });
    return module;
  };
}
