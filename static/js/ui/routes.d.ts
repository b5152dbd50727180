// Finds the route that a path such as `/rooms/${code}/log?after=3` asks for, and so its body and its answer.

import type { Routes, View } from "../contract.js";

type Fits<Path, Route> = Route extends `${infer Wanted}/${infer Later}`
  ? Path extends `${infer Part}/${infer Rest}`
    ? [Fits<Part, Wanted>, Fits<Rest, Later>] extends [true, true]
      ? true
      : false
    : false
  : Path extends `${string}/${string}`
    ? false
    : Route extends `{${string}}` | Path
      ? true
      : false;

type Route<Request> = Request extends `${infer Path}?${string}`
  ? Route<Path>
  : { [Key in keyof Routes]: Fits<Request, Key> extends true ? Routes[Key] : never }[keyof Routes];

/** Nothing is of this type if there is no such route. */
export type Known<Method extends string, Path extends string> = [Route<`${Method} ${Path}`>] extends [never]
  ? never
  : Path;

export type Body<Path extends string, Method extends string = "POST"> =
  Route<`${Method} ${Path}`> extends infer Found
    ? Found extends { body: infer Sent }
      ? Sent
      : Record<string, never>
    : never;

export type Answer<Method extends string, Path extends string> = Path extends `/games/${infer Game}/preview`
  ? NonNullable<Extract<View, { game: Game }>["preview"]>
  : Route<`${Method} ${Path}`>["answer"];
