// The board for a big screen. It takes no seat and has no controls.

import { html, render } from "../../lit.js";
import { stayAwake } from "../../room/awake.js";
import { Connection } from "../../room/connection.js";
import { follow } from "../../room/follow.js";
import { Stage } from "../../room/stage.js";
import { loadWords } from "../../ui/catalogue.js";
import { byId } from "../../ui/page.js";
import { showCheers } from "../cheers.js";
import { finale } from "../finale.js";
import { followTips } from "../tips.js";
import { fillScreenOnPress, fitScreen, turnPages } from "./fit.js";
import { header } from "./header.js";
import { fetchInvitation, invitation } from "./invitation.js";
import { lobby } from "./lobby.js";
import { hasCrowd, lists } from "./rail.js";

/** @import { Context, Frame } from "../../room/board.js" */

/** The race that ends an evening shows its own result for this long. */
const LINGER_MS = 7000;

const main = byId("stage");
const rail = byId("rail");
let lingering = false;

const SCREENS = {
  lobby,
  race: (/** @type {Context} */ ctx) => ctx.board.race(ctx),
  finale,
};

/** @param {Context} ctx */
function draw(ctx) {
  const { phase, table } = ctx.view;
  const screen = phase === "finished" && !lingering ? "finale" : table ? "race" : "lobby";
  if (!document.body.dataset.screen) followTips(ctx);
  document.body.dataset.screen = screen;
  document.body.classList.toggle("full-board", screen === "race" && !hasCrowd(ctx));
  byId("warming-up")?.remove();
  render(header(ctx), byId("top"));
  render(SCREENS[screen](ctx), main);
  render(html`${invitation(ctx)}${lists(ctx)}`, rail);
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

follow(connection, stage);
connection.on("update", async (frame) => {
  if (!isLastRace(frame)) return;
  lingering = true;
  await stage.reached(frame.seq);
  setTimeout(showFinale, LINGER_MS);
});
connection.on("welcome", () => fetchInvitation(stage.ctx));
connection.on("reactions", ({ counts }) => showCheers(stage.ctx, counts));

fitScreen();
fillScreenOnPress();
turnPages(main, () => !stage.ctx.view.racing);
stayAwake(true);
loadWords(["cheers", "rankings", "finale"]).then(() => connection.open());
