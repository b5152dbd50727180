// What the server says has become of a token's seat.

import { api } from "../../ui/api.js";
import { code } from "../../ui/page.js";

/** @import { Context } from "../board.js" */
/** @import { Settlement, Standing } from "../../contract.js" */

/**
 * Throws a `Refusal`.
 * @param {string | undefined} token @param {"return" | "sign-out" | "handover"} [step] to take first @param {Settlement | Record<string, never>} [body]
 * @returns {Promise<Standing>}
 */
export const fetchStanding = (token, step, body = {}) =>
  step ? api(`/rooms/${code}/seat/${step}`, body, token) : api(`/rooms/${code}/seat`, undefined, token);

/** @type {Map<string, {occasion: string, standing?: Standing | null}>} */
const known = new Map();

/**
 * For drawing: undefined until the answer comes and redraws, and null if there was none.
 * @param {Context} ctx @param {string} token @param {string} occasion it asks again when this changes
 */
export function standingOf(ctx, token, occasion) {
  const before = known.get(token);
  if (before?.occasion === occasion) return before.standing;
  // An old answer stays on screen meanwhile, but nothing must act on a seat that may have gone since.
  const entry = { occasion, standing: before?.standing?.state === "seated" ? undefined : before?.standing };
  known.set(token, entry);
  fetchStanding(token)
    .catch(() => null)
    .then((standing) => {
      entry.standing = standing;
      ctx.redraw();
    });
  return entry.standing;
}

/** @param {string} token */
export const forgetStanding = (token) => known.delete(token);
