// Parts of the room that not every visit needs.

import { loadWords } from "../ui/catalogue.js";
import { toast } from "../ui/notices.js";
import { loadStyles } from "../ui/page.js";
import { t } from "../ui/words.js";

/**
 * Fetches a module with its `styles` and `words`. If they do not come, it tells the player and gives null.
 * @template {{styles: string[], words?: string[]}} Module
 * @param {() => Promise<Module>} load
 */
export async function onDemand(load) {
  try {
    const module = await load();
    await Promise.all([loadStyles(module.styles), loadWords(module.words)]);
    return module;
  } catch {
    // A browser never asks again for a module that it failed to fetch.
    toast(t("part-missing"));
    return null;
  }
}

/**
 * Gives null at the first call, fetches the module, and redraws when it is there.
 * @template {{styles: string[], words?: string[]}} Module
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
    onDemand(load).then((loaded) => {
      module = loaded;
      ctx.redraw();
    });
    return module;
  };
}
