// Checks every race of a log against its commitment and its secret, as `speedway verify` does.

import { DRAWS, matches } from "./draws.js";
import { commitmentOf, Stream } from "./stream.js";

/** @import { LogRecord } from "../room/board.js" */
/** @import { Draw, Timeline } from "./draws.js" */

/**
 * @typedef {object} Race
 * @property {number} race
 * @property {number} evening
 * @property {number} number within that evening
 * @property {string} game
 * @property {string} salt
 * @property {string | undefined} commitment
 * @property {string | null} secret
 * @property {Timeline} timeline
 * @property {number} recommittedAt how many of its events came before an import changed the secret
 */

/** @typedef {"unrevealed" | "seal" | "impossible" | Draw} Problem a draw is the first that does not match */
/** @typedef {Race & {verdict: "fair" | "partly" | "unfinished" | "failed", problem?: Problem, draws: Draw[], typed: number}} Check */

/** @param {LogRecord[]} records */
function racesOf(records) {
  /** @type {Race[]} */
  const races = [];
  const commitments = new Map();
  let [game, turn, evening, number] = ["", 0, 0, 0];
  for (const event of records.flatMap((record) => record.events)) {
    if (event.type === "game_chosen") [game, number] = [event.game, 0];
    if (event.type === "committed") commitments.set(event.race, event.commitment);
    if (event.type === "race_started") {
      const { race, salt } = event;
      if (++number === 1) evening++;
      races.push({
        race,
        evening,
        number,
        game,
        salt,
        commitment: commitments.get(race),
        secret: null,
        timeline: [],
        recommittedAt: 0,
      });
    }
    const race = races.at(-1);
    // If the roll that is undone had won, the race goes on and ends a second time.
    if (race && event.type === "roll_undone") race.secret = null;
    if (race && race.secret === null) {
      if (event.type === "committed" && event.commitment !== race.commitment) {
        Object.assign(race, { commitment: event.commitment, recommittedAt: race.timeline.length });
      }
      race.timeline.push([turn, event]);
      if (event.type === "race_ended") race.secret = event.secret;
    }
    if (event.type === "turn_taken") turn++;
  }
  return races;
}

/** @param {Race} race @param {string} secret */
function drawAgain({ game, salt, timeline, recommittedAt }, secret) {
  const chance = (/** @type {string} */ purpose, /** @type {number} */ turn) =>
    new Stream(secret, `${salt}:${purpose}:${turn}`);
  const draws = (/** @type {Timeline} */ events) => [...DRAWS[game](events, chance)];
  // Draws from before an import came from a secret that stayed behind on the old server.
  return draws(timeline).slice(recommittedAt && draws(timeline.slice(0, recommittedAt)).length);
}

/** @param {Race} race @param {boolean} latest @returns {Check} */
function check(race, latest) {
  const known = {
    ...race,
    draws: [],
    typed: race.timeline.filter(([, event]) => event.type === "turn_taken" && event.typed).length,
  };
  const failed = (/** @type {Problem} */ problem) => ({
    ...known,
    verdict: /** @type {const} */ ("failed"),
    problem,
  });
  if (race.secret === null) return latest ? { ...known, verdict: "unfinished" } : failed("unrevealed");
  try {
    if (commitmentOf(race.secret) !== race.commitment) return failed("seal");
    const draws = drawAgain(race, race.secret);
    const wrong = draws.find((draw) => !matches(draw));
    if (!wrong) return { ...known, draws, verdict: race.recommittedAt ? "partly" : "fair" };
    return { ...failed(wrong), draws };
  } catch {
    return failed("impossible");
  }
}

/** @param {LogRecord[]} records */
export const verify = (records) =>
  racesOf(records).map((race, place, races) => check(race, place === races.length - 1));
