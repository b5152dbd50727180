// The seats of this device: taking one, losing one, and sending commands for them.

import { api, Refusal, randomHex } from "../ui/api.js";
import { watchMemory } from "../ui/memory.js";
import { toast } from "../ui/notices.js";
import { code } from "../ui/page.js";
import { said, t } from "../ui/words.js";
import { Connection } from "./connection.js";
import { fanOf, keepKeys, keepToken, keysOf, pastTokens } from "./keys.js";
import { copyTokens, recallTokens } from "./seat/keyring.js";
import { whose } from "./widgets/seat.js";

/** @import { SeatRequest } from "./keys.js" */
/** @import { Stage } from "./stage.js" */
/** Someone who says that an away seat is theirs. @typedef {import("../contract.js").OpenAsk} Ask */

const FORMER_KEPT = 4;

/** Commands that leave the main button free while they travel. */
const ASIDES = new Set(["chat", "dress", "configure", "add_bot"]);

export const connection = new Connection(() => keysOf(code).tokens, {
  // A fan has a place kept, however many others watch.
  get fan() {
    return fanOf(code).token;
  },
});

/** @type {Map<string | null, string>} */
const tokenBySeat = new Map();

/** @param {string | null} seat */
export const tokenOf = (seat) => tokenBySeat.get(seat);

/** @type {Ask[]} */
let asks = [];

export const openAsks = () => asks;

/** A dead token is kept aside, since it can still ask why, and may open the way back. @param {(string | undefined)[]} dead */
function dropTokens(dead) {
  const { tokens, former = [] } = keysOf(code);
  keepKeys(code, {
    tokens: tokens.filter((token) => !dead.includes(token)),
    former: [...tokens.filter((token) => dead.includes(token)), ...former].slice(0, FORMER_KEPT),
  });
  copyTokens();
}

/** Resolves once its seat is this device's. @param {string} token */
export function useToken(token) {
  keepToken(code, token);
  connection.open();
  return new Promise((resolve) => connection.on("welcome", resolve));
}

/**
 * Forgets a seat here, and leaves it to its other devices.
 * @param {string} seat @param {(token: string | undefined) => Promise<unknown>} revoke
 */
export async function letGo(seat, revoke) {
  const token = tokenOf(seat);
  await revoke(token);
  const { tokens, former } = keysOf(code);
  const others = (/** @type {string} */ other) => other !== token;
  keepKeys(code, { tokens: tokens.filter(others), former: former?.filter(others) });
  connection.open();
}

/**
 * The token is made and kept here first, so asking again after a lost answer gets the same seat.
 * @param {SeatRequest["route"]} route @param {SeatRequest["body"]} body
 */
export async function askForSeat(route, body) {
  const token = keysOf(code).asking?.token ?? randomHex();
  keepKeys(code, { asking: { ...keysOf(code).asking, route, body, token } });
  try {
    await api(`/rooms/${code}/${route}`, { ...body, token, former: pastTokens(code) });
  } catch (error) {
    const waits = error instanceof Refusal && error.code === "at_door";
    if (error instanceof Refusal && !error.inDoubt)
      keepKeys(code, { asking: waits ? { route, body, token, atDoor: true } : undefined });
    throw error;
  }
  if ("name" in body) keepKeys(code, { typed: { token, name: body.name.trim() } });
  await useToken(token);
}

/** Connects, after using the pass in the address or finishing a request that a reload cut short. */
export async function enter() {
  // A chat app may leave a bracket or a full stop on the end.
  const pass = new URLSearchParams(location.hash.slice(1)).get("pass")?.match(/^[\w-]+/)?.[0];
  if (pass) history.replaceState(history.state, "", location.pathname + location.search);
  /** @type {SeatRequest | undefined} */
  const request = pass ? { route: "claims", body: { pass } } : keysOf(code).asking;
  // A newcomer's socket does not wait for the cookie, which seldom has anything to add.
  if (!request) connection.open();
  const recalled = await recallTokens();
  if (!request) return recalled ? connection.open() : undefined;
  await askForSeat(request.route, request.body).catch((error) => {
    if (error.code !== "at_door") toast(error.message);
    connection.open();
  });
}

/** A socket whose seats have all gone says hello again, so that it counts as a spectator's. */
function moveToTheStands() {
  if (!tokenBySeat.size && connection.tokensSent.length) connection.open();
}

/** @param {Stage} stage */
function keepTrackOfSeats({ ctx }) {
  const update = () => {
    ctx.mine = /** @type {string[]} */ ([...tokenBySeat.keys()]);
  };
  connection.on("welcome", ({ seats }) => {
    const tokens = connection.tokensSent;
    tokenBySeat.clear();
    // A private link gives one more token each time it is opened, and a hello takes only so many.
    const spare = tokens.filter((_, i) => seats[i] && seats.indexOf(seats[i]) < i);
    for (const [i, token] of tokens.entries())
      if (seats[i] && !spare.includes(token)) tokenBySeat.set(seats[i], token);
    if (spare.length)
      keepKeys(code, { tokens: keysOf(code).tokens.filter((token) => !spare.includes(token)) });
    const dead = tokens.filter((_, i) => !seats[i]);
    if (dead.length) dropTokens(dead);
    if (tokenBySeat.size && keysOf(code).watching) keepKeys(code, { watching: false });
    asks = [];
    copyTokens();
    update();
  });
  connection.on("asks", (message) => {
    asks = message.asks;
    ctx.redraw();
  });
  connection.on("update", ({ events }) => {
    for (const event of events) {
      if (!("seat" in event && tokenBySeat.has(event.seat))) continue;
      const { seat } = event;
      const about = { whose: whose(ctx), who: ctx.name(seat) };
      if (
        event.type === "renamed" &&
        !tokenBySeat.has(event.by) &&
        !events.some(({ type }) => type === "left")
      )
        toast(t("news-renamed", { ...about, name: event.name }), "news");
      // A merged member's token goes on, for the other seat: the server has its socket say hello again.
      if (event.type !== "left" || events.some(({ type }) => type === "members_merged")) continue;
      if (event.kicked) toast(t("news-kicked", about));
      else if (!ctx.sending) toast(t("news-given-up", about));
      dropTokens([tokenOf(seat)]);
      tokenBySeat.delete(seat);
      update();
      // One's own leaving still has its answer to come on this socket.
      if (!ctx.sending) moveToTheStands();
    }
  });
  connection.on("turned_away", ({ error }) => {
    if (error.code !== "bad_token") return;
    dropTokens(connection.tokensSent);
    toast(t("news-seat-gone"));
  });
  watchMemory(`room:${code}`, () => {
    if (keysOf(code).tokens.some((token) => !connection.tokensSent.includes(token))) connection.open();
  });
}

/** Makes a stage's context one that plays. @param {Stage} stage */
export function takeSeats(stage) {
  const { ctx } = stage;
  /** Commands on their way. On a slow link a second tap comes long after the first. @type {Set<string>} */
  const travelling = new Set();
  const travel = () => {
    ctx.sending = travelling.size > 0;
    ctx.redraw();
  };
  ctx.send = async (command, args, as = ctx.me) => {
    const errand = JSON.stringify([command, args, as]);
    if (travelling.has(errand)) return false;
    if (!ASIDES.has(command)) travelling.add(errand);
    const answered = connection.command({ ...args, do: command, as });
    travel();
    const answer = await answered;
    if (answer.type === "ack") await stage.reached(answer.seq);
    // A stale turn is a second click, or the clock got there first; the board shows which.
    else if (answer.error.code !== "stale_turn") toast(said(answer.error));
    travelling.delete(errand);
    travel();
    if (command === "leave") moveToTheStands();
    return answer.type === "ack";
  };
  keepTrackOfSeats(stage);
  addEventListener("hashchange", enter);
}
