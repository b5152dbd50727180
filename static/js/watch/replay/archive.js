// A room's races, as the server keeps them, and the address of one moment.

import { standing } from "../../takeback/standing.js";
import { api } from "../../ui/api.js";
import { code, roomUrl } from "../../ui/page.js";

/** @import { Frame } from "../../room/board.js" */
/** @typedef {import("../../contract.js").Race} Race */

export const fetchRaces = async () => (await api(`/rooms/${code}/races`)).races;

/**
 * The frames that changed the table, so that no step is only a line of chat, less moves that were taken back.
 * @param {number} race
 * @param {Frame[]} [known] those fetched before, of a race that has gone on since
 */
export async function fetchFrames(race, known = []) {
  const frames = [...known];
  let after = known.at(-1)?.seq ?? 0;
  let table = JSON.stringify(known.at(-1)?.view.table);
  for (let more = true; more; ) {
    const page = await api(`/rooms/${code}/races/${race}/frames?after=${after}`);
    for (const frame of page.frames) {
      const next = JSON.stringify(frame.view.table);
      if (next !== table) frames.push(frame);
      [table, after] = [next, frame.seq];
    }
    more = page.more;
  }
  return standing(frames);
}

/** What a sentence calls a race by. Its evening is 0 in a room that has had only one. @param {Race} race @param {Race[]} all */
export const numbering = ({ number, evening }, all) => ({
  number,
  evening: all.some((other) => other.evening > 1) ? evening : 0,
});

/** @param {number} race @param {number} seq @param {string} [room] its address */
export const momentUrl = (race, seq, room = roomUrl(code)) => `${room}/replay?race=${race}&seq=${seq}`;

/** What the page's address asks for; 0 for what it does not say. */
export function momentAsked() {
  const query = new URLSearchParams(location.search);
  // A chat app may leave a bracket or a full stop on the end.
  const number = (/** @type {string} */ name) => Number.parseInt(query.get(name) ?? "", 10) || 0;
  return { race: number("race"), seq: number("seq") };
}
