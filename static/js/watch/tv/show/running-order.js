// Which picture of a race night is up, and for how long.

/** @import { View } from "../../../room/board.js" */
/** @typedef {keyof typeof SECONDS} Timed */
/** @typedef {Timed | "joining" | "tote" | "race"} Picture */
/** @typedef {{picture: Picture, seconds: number}} Slot */
/** @typedef {{once: Slot[], round: Slot[]}} Order `round` repeats once `once` is over */

/** Dearest first: when time is short, the last are left out. */
const SECONDS = { payouts: 7, photo: 5, leaders: 8, next: 6, result: 6, champion: 14, finale: 14 };
/** Nothing can be read in less. */
const LEAST_SECONDS = 3;

/** @param {(Timed | false)[]} pictures @returns {Slot[]} */
const slots = (pictures) =>
  pictures.flatMap((picture) => (picture ? [{ picture, seconds: SECONDS[picture] }] : []));

/** @param {Slot[]} all */
const length = (all) => all.reduce((sum, { seconds }) => sum + seconds, 0);

/** Shortens them alike, and then leaves some out. @param {Slot[]} all @param {number} seconds @returns {Slot[]} */
function squeezed(all, seconds) {
  const share = Math.min(1, seconds / length(all));
  if (all.length === 1 || all.every((slot) => slot.seconds * share >= LEAST_SECONDS))
    return all.map((slot) => ({ ...slot, seconds: slot.seconds * share }));
  const least = Object.keys(SECONDS).findLast((picture) => all.some((slot) => slot.picture === picture));
  return squeezed(
    all.filter((slot) => slot.picture !== least),
    seconds,
  );
}

/**
 * @param {View} view
 * @param {boolean} justFinished whether this screen saw the winner cross the line
 * @param {number} [seconds] until the next race starts by itself
 * @returns {Order}
 */
export function runningOrder({ phase, racing, table, betting, options }, justFinished, seconds = Infinity) {
  const still = (/** @type {Picture} */ picture) => ({ once: [], round: [{ picture, seconds: Infinity }] });
  if (racing) return still(betting?.open ? "tote" : "race");
  const settled = betting !== null;
  const bets = settled || options.bet_time > 0;
  if (phase === "finished") {
    const once = justFinished ? slots(["photo", "result", settled && "payouts"]) : [];
    return { once, round: slots([bets && "champion", "finale", bets && "leaders"]) };
  }
  if (!table) return still("joining");
  const round = slots(["result", settled && "payouts", bets && "leaders", "next"]);
  return {
    once: squeezed([...slots([justFinished && "photo"]), ...round], Math.max(seconds, LEAST_SECONDS)),
    round,
  };
}

/** The picture that is up after so many seconds, and how many it has left. @param {Order} order @param {number} gone */
export function pictureAt({ once, round }, gone) {
  const later = gone - length(once);
  let left = later < 0 ? gone : later % length(round);
  for (const { picture, seconds } of later < 0 ? once : round) {
    if (left < seconds) return { picture, left: seconds - left };
    left -= seconds;
  }
  return { picture: round[0].picture, left: round[0].seconds };
}
