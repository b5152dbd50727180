// What this browser keeps of each room, and of its driver.

import { recall, remember } from "../ui/memory.js";

/** @import { Claim, Contender, NewSeat } from "../contract.js" */

/**
 * @typedef {object} Keys
 * @property {string[]} tokens one for each seat held here
 * @property {boolean} [watching] chose to watch, so is not asked to join again
 * @property {boolean} [startAtOnce] the room starts its race on arrival, so that the player sees the deal
 * @property {SeatRequest & {token: string, atDoor?: boolean}} [asking] a request for a seat that has had no answer, or waits for the host's
 * @property {string} [claim] the token that "That’s me" asks with
 * @property {string[]} [former] the tokens of seats that this device has lost or left, newest first
 * @property {string} [movedOn] the one of those whose player would rather take a new seat
 * @property {{token: string, name: string}} [typed] the name last asked for, in case it came back numbered
 * @property {string[]} [queued] seats that were in the queue, until their player has heard that they are in
 */
/**
 * @typedef {object} Fan who this browser is in a room's stands
 * @property {string} [secret] what it picks winners and bets by
 * @property {string} [token] the last that had an account, which outlives a seat
 * @property {string} [name]
 * @property {Contender & {race: number, game: string}} [pick]
 */
/** @typedef {{route: "seats" | "claims", body: NewSeat | Claim}} SeatRequest */
/** @typedef {{code: string, game: string, names: string[]}} Visit */
/** @typedef {{name?: string, colour?: number, piece?: import("../ui/art.js").Piece}} Driver */

const VISITS_KEPT = 6;

/** @param {string} code @returns {Keys} */
export const keysOf = (code) => recall(`room:${code}`, { tokens: [] });

/** @param {string} code */
export const knowsRoom = (code) => recall(`room:${code}`, null) !== null;

/** @param {string} code @param {Partial<Keys>} changes */
export const keepKeys = (code, changes) => remember(`room:${code}`, { ...keysOf(code), ...changes });

/** @param {string} code @param {string} token */
export const keepToken = (code, token) =>
  keepKeys(code, {
    tokens: [...new Set([...keysOf(code).tokens, token])],
    asking: undefined,
  });

/** @param {string} code @returns {Fan} */
export const fanOf = (code) => recall(`fan:${code}`, {});

/** @param {string} code @param {Fan} changes */
export const keepFan = (code, changes) => remember(`fan:${code}`, { ...fanOf(code), ...changes });

/** What the server may know this browser by, in case the host has removed it. @param {string} code */
export function pastTokens(code) {
  const { secret, token } = fanOf(code);
  return [secret, token, ...(keysOf(code).former ?? [])].flatMap((each) => each ?? []);
}

/** Newest first. @returns {Visit[]} */
export const visits = () => recall("visits", []);

/** @param {string} code */
export const forgetVisit = (code) =>
  remember(
    "visits",
    visits().filter((visit) => visit.code !== code),
  );

/** @param {Visit} visit */
export function noteVisit(visit) {
  forgetVisit(visit.code);
  remember("visits", [visit, ...visits()].slice(0, VISITS_KEPT));
}

/** The name, colour and piece last chosen here. @returns {Driver} */
export const driver = () => recall("driver", {});

/** @param {Driver} changes */
export const keepDriver = (changes) => remember("driver", { ...driver(), ...changes });
