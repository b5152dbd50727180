// The board for a big screen. It takes no seat, and nothing on it acts on the room.

import { html, render } from "../../lit.js";
import { stayAwake } from "../../room/awake.js";
import { callTheRace } from "../../room/calling.js";
import { Connection } from "../../room/connection.js";
import { follow } from "../../room/follow.js";
import { lazy } from "../../room/lazy.js";
import { Stage } from "../../room/stage.js";
import { byId } from "../../ui/page.js";
import { showCheers } from "../cheers.js";
import { finale } from "../finale.js";
import { followTips, forgetTips } from "../tips.js";
import { fillScreenOnPress, fitScreen, turnPages } from "./fit.js";
import { header } from "./header.js";
import { fetchInvitation, invitation } from "./invitation.js";
import { lobby } from "./lobby.js";
import { lists } from "./rail.js";
import { showToolsOnTouch, tools } from "./tools.js";

/** @import { Context, Frame, View } from "../../room/board.js" */

/** The race that ends an evening shows its own result for this long. */
const LINGER_MS = 7000;
/** These have the invitation in a column beside them. On the others it shrinks into the header. */
const INVITING = new Set(["lobby", "finale", "joining", "next"]);

const main = byId("stage");
const rail = byId("rail");
let lingering = false;

const raceNight = lazy(() => import("./show/show.js"));
const league = lazy(async () => {
  const module = await import("../../club/tv.js");
  module.followCorrections(connection);
  return module;
});
/** @type {import("./show/show.js").Show | undefined} */
let show;

/** @param {View} view */
const isRaceNight = ({ options, betting }) => options.bet_time > 0 || options.rotate || betting !== null;

/** A first evening's table only repeats its podium. @param {Context} ctx */
const besidePodium = (ctx) =>
  ctx.view.club || ctx.view.evenings.length > 1 ? league(ctx)?.besidePodium(ctx) : null;

const SCREENS = {
  lobby: (/** @type {Context} */ ctx) => lobby(ctx, ctx.view.club && league(ctx)),
  race: (/** @type {Context} */ ctx) => ctx.board.race(ctx),
  finale: (/** @type {Context} */ ctx) => finale(ctx, besidePodium(ctx)),
};

/** What is up, its drawing, and the lists that go with it. @param {Context} ctx */
function scene(ctx) {
  const module = isRaceNight(ctx.view) && raceNight(ctx);
  const interval = module && ctx.view.club && league(ctx)?.betweenShows(ctx);
  if (module && !interval) {
    show ??= new module.Show(ctx, connection);
    const screen = show.cue();
    const drawing = screen === "finale" ? SCREENS.finale(ctx) : show.draw(screen);
    return { screen, drawing, beside: screen === "race" ? show.strip() : null };
  }
  show?.rest();
  if (interval) return { screen: "lobby", drawing: interval, beside: null };
  const { phase, table } = ctx.view;
  const screen = phase === "finished" && !lingering ? "finale" : table ? "race" : "lobby";
  return { screen, drawing: SCREENS[screen](ctx), beside: lists(ctx) };
}

/** @param {Context} ctx */
function draw(ctx) {
  const { body } = document;
  const night = isRaceNight(ctx.view);
  callTheRace(stage, night);
  const { screen, drawing, beside } = scene(ctx);
  if (!body.dataset.screen) followTips(ctx);
  body.dataset.screen = screen;
  const inviting = INVITING.has(screen) && !(night && screen === "finale");
  body.classList.toggle("full-board", !inviting || ctx.view.options.hide_code);
  byId("warming-up")?.remove();
  render(header(ctx, screen === "joining"), byId("top"));
  render(drawing, main);
  render(html`${invitation(ctx)}${beside}${tools(ctx, night)}`, rail);
}

/** @param {Frame} frame */
const isLastRace = ({ events, view }) =>
  view.phase === "finished" && events.some((event) => event.type === "race_ended" && event.counts);

function showFinale() {
  lingering = false;
  stage.ctx.redraw();
}

const stage = new Stage("tv", main, draw);
const connection = new Connection(() => [], { tv: true });
stage.showsBoard = () => ["race", "result"].includes(document.body.dataset.screen ?? "");

follow(connection, stage);
connection.on("update", async (frame) => {
  if (frame.events.some(({ type }) => type === "fan_renamed" || type === "fan_removed"))
    forgetTips(stage.ctx);
  if (!isLastRace(frame)) return;
  lingering = true;
  await stage.reached(frame.seq);
  setTimeout(showFinale, LINGER_MS);
});
connection.on("welcome", () => fetchInvitation(stage.ctx));
connection.on("reactions", ({ counts }) => showCheers(stage.ctx, counts));

fitScreen();
fillScreenOnPress();
showToolsOnTouch();
turnPages(main, () => !stage.ctx.view.racing);
stayAwake(true);
connection.open();
