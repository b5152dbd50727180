// The room's page: which screen is up, and what stands round it.

import { html, nothing, render } from "../lit.js";
import { closeDialogs, keepInSight } from "../ui/dialog.js";
import { byId, code } from "../ui/page.js";
import { guardTaps } from "../ui/taps/guard.js";
import { callAttention } from "./attention.js";
import { callTheRace } from "./calling.js";
import { clubTools } from "./club.js";
import { follow } from "./follow.js";
import { forgetVisit, keepKeys, keysOf, noteVisit } from "./keys.js";
import { lazy } from "./lazy.js";
import { guestTools } from "./night.js";
import { again } from "./screens/again.js";
import { hearChat, openChat } from "./screens/chat.js";
import { joinScreen } from "./screens/join.js";
import { lobby } from "./screens/lobby.js";
import { openLastFinale } from "./screens/looking-back.js";
import { openRules } from "./screens/rules.js";
import { openSeatMenu } from "./screens/seat-menu.js";
import { openSettings } from "./screens/settings.js";
import { strip } from "./screens/strips.js";
import { topBar } from "./screens/top-bar.js";
import { firstCallout, promoted } from "./seat/news.js";
import { connection, enter, takeSeats } from "./seats.js";
import { Stage } from "./stage.js";
import { ownCountdown } from "./widgets/countdown.js";
import { startRace } from "./widgets/next-race.js";

/** @import { Context } from "./board.js" */

const ending = lazy(() => import("../watch/finale.js"));
const crowd = lazy(() => import("../watch/stands.js"));

const main = byId("stage");
/** The race that ends an evening shows its own result first. */
let lingering = false;
/** At the last drawing. @type {string[]} */
let seatsHeld = [];

/** @param {Context} ctx */
function screenFor(ctx) {
  const { view, mine } = ctx;
  if (guestTools(ctx)?.hasCard(ctx)) return clubTools(ctx)?.isReunion(ctx) ? "finale" : "fan";
  if (!mine.length && !keysOf(code).watching) return "join";
  if (view.phase === "finished" && !lingering) return "finale";
  return view.table ? "race" : "lobby";
}

/** @type {Record<ReturnType<typeof screenFor>, (ctx: Context) => unknown>} */
const SCREENS = {
  join: joinScreen,
  fan: (ctx) => guestTools(ctx)?.fanScreen(ctx),
  lobby,
  race: (ctx) => ctx.board.race(ctx),
  finale: (ctx) =>
    html`<div class="ending">${clubTools(ctx)?.reunion(ctx, guestTools(ctx)?.earlyWelcome(ctx)) ?? ending(ctx)?.finale(ctx)}${again(ctx)}</div>`,
};

/** @param {Context} ctx */
function draw(ctx) {
  const before = document.body.dataset.screen;
  guestTools(ctx)?.keepUp(ctx);
  clubTools(ctx)?.keepUp(ctx);
  const screen = screenFor(ctx);
  // Whatever is open was for the seat or the purse that has just gone.
  if (seatsHeld.some((seat) => !ctx.mine.includes(seat)) || (screen === "join" && before !== "join"))
    closeDialogs(true);
  seatsHeld = ctx.mine;
  const focused = main.contains(document.activeElement);
  document.body.dataset.screen = screen;
  byId("warming-up")?.remove();
  render(topBar(ctx, screen), byId("top"));
  render(screen === "join" ? nothing : html`${strip(ctx)}${firstCallout(ctx)}`, byId("strips"));
  render(SCREENS[screen](ctx), main);
  const noPurse = screen === "join" || screen === "fan" || clubTools(ctx)?.isReunion(ctx);
  const purse = noPurse ? nothing : guestTools(ctx)?.purseBar(ctx);
  render(screen === "join" ? nothing : [purse, crowd(ctx)?.stands(ctx, connection)], byId("stands"));
  if (screen !== before) main.scrollTo(0, 0);
  // The control that had the focus is gone; the keyboard carries on from the top of the screen.
  if (focused && document.activeElement === document.body) main.focus({ preventScroll: true });
  callTheRace(stage);
  callAttention(ctx, Boolean(promoted(ctx)));
}

const stage = new Stage("play", main, draw);
const { ctx } = stage;
stage.showsBoard = () => screenFor(ctx) === "race";

function showFinale() {
  lingering = false;
  ctx.redraw();
}

/** For a guest who was still on the last result when the host moved on. @param {number} seq */
async function catchUpOnFinale(seq) {
  const missed = lingering && !ctx.isHost && screenFor(ctx) !== "join";
  await stage.reached(seq);
  lingering = false;
  if (missed) openLastFinale(ctx);
}

ctx.open = (what, seat = "") =>
  ({ rules: openRules, options: openSettings, chat: openChat, finale: showFinale, seat: openSeatMenu })[what](
    ctx,
    seat,
  );

/** @param {import("./board.js").View} view */
const noteRoom = ({ game, seats }) => noteVisit({ code, game, names: seats.map((seat) => seat.name) });

guardTaps();
keepInSight(() => ownCountdown(ctx));
takeSeats(stage);
follow(connection, stage);
connection.on("welcome", async ({ seq, view }) => {
  noteRoom(view);
  if (!keysOf(code).startAtOnce) return;
  keepKeys(code, { startAtOnce: undefined });
  await stage.reached(seq);
  if (ctx.view.phase === "lobby") startRace(ctx);
});
connection.on("update", (frame) => {
  hearChat(ctx, frame);
  /** @type {Set<string>} */
  const types = new Set(frame.events.map((event) => event.type));
  if (types.has("game_chosen")) catchUpOnFinale(frame.seq);
  if (types.has("evening_ended"))
    lingering = frame.events.some((event) => event.type === "race_ended" && event.counts);
  if (["joined", "renamed", "game_chosen"].some((type) => types.has(type))) noteRoom(frame.view);
});
connection.on("turned_away", ({ error }) => error.code === "room_expired" && forgetVisit(code));
document.addEventListener("visibilitychange", ctx.redraw);

enter();
