// Picking events out by type, in ways that tell the type checker which fields each then has.

/**
 * A function for each type of event that matters.
 * @template {{type: string}} Event
 * @template {unknown[]} More
 * @template Result
 * @typedef {{[Type in Event["type"]]?: (event: Extract<Event, {type: Type}>, ...more: More) => Result}} Handlers
 */

/**
 * @template {{type: string}} Event
 * @template {unknown[]} More
 * @template Result
 * @param {Handlers<Event, More, Result>} handlers @param {Event} event @param {More} more
 * @returns {Result | undefined} what the event's handler gives, if it has one
 */
export function handle(handlers, event, ...more) {
  const loosely = /** @type {Record<string, (event: unknown, ...more: More) => Result>} */ (handlers);
  return loosely[event.type]?.(event, ...more);
}

/**
 * @template {{type: string}} Event
 * @template {Event["type"]} Type
 * @param {Event[]} events @param {Type} type
 */
export const ofType = (events, type) =>
  /** @type {Extract<Event, {type: Type}>[]} */ (events.filter((event) => event.type === type));

/** Whom an event is about, if anyone. @param {import("./board.js").GameEvent} event */
export const seatOf = (event) => ("seat" in event && event.seat) || undefined;
