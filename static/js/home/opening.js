// Making a room.

import { keepKeys, keepToken } from "../room/keys.js";
import { api, randomHex } from "../ui/api.js";
import { recall, remember } from "../ui/memory.js";

/** @import { AddBot, NewRoom } from "../contract.js" */
/** @import { View } from "../room/board.js" */
/** @typedef {Omit<NewRoom, "options" | "token">} Request */

/** @type {AddBot["level"][]} */
const RIVALS = ["easy", "normal", "easy"];
/** Time to read the first hint, and the bots' offers. @type {Record<string, Partial<View["options"]>>} */
const UNHURRIED = { "quarter-mile": { trade_time: 90 } };

/**
 * The token is kept until there is an answer, so asking for the same again finds the same room.
 * @param {Request} request
 * @param {Partial<View["options"]>} [options] on top of the Friends preset
 */
export async function openRoom(request, options) {
  const wish = JSON.stringify([request.game, request.name, options]);
  const unanswered = recall("opening", { wish: "", token: "" });
  const token = unanswered.wish === wish ? unanswered.token : randomHex();
  remember("opening", { wish, token });
  const { code } = await api("/rooms", { ...request, options: { preset: "friends", ...options }, token });
  keepToken(code, token);
  keepKeys(code, { typed: { token, name: request.name } });
  remember("opening", null);
  return { code, token };
}

/** A room ready to race, with no clock to hurry a newcomer. @param {Request} request */
export async function raceBots(request) {
  const { code, token } = await openRoom(request, { clock: null, ...UNHURRIED[request.game] });
  try {
    for (const level of RIVALS) {
      await api(`/rooms/${code}/commands`, { id: randomHex(8), do: "add_bot", level }, token);
    }
    keepKeys(code, { startAtOnce: true });
  } catch {
    // The room exists, and its lobby can do the rest.
  }
  return code;
}
