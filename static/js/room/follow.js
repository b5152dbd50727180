// Keeps a stage in step with the room, and says so while it cannot.

import { html, nothing, render } from "../lit.js";
import { watchSignIn } from "../ui/api.js";
import { onLanguage } from "../ui/catalogue.js";
import { build, root } from "../ui/page.js";
import { sentence } from "../ui/text.js";
import { said, t } from "../ui/words.js";
import { onDemand } from "./lazy.js";

/** @import { Countdown, Reason } from "../contract.js" */
/** @import { Connection, Status } from "./connection.js" */
/** @import { Stage } from "./stage.js" */

/** Servers of two versions may take turns during an upgrade; that must not become a loop of reloads. */
const RELOAD_AT_MOST_EVERY_MS = 20_000;

/** @template {{timers: Countdown[]}} Message @param {Message} message */
const timed = (message) => ({
  ...message,
  timers: message.timers.map((timer) => ({ ...timer, ends: performance.now() + timer.left * 1000 })),
});

/** Fetches the page's scripts afresh. Each tab notes when it last did, in its history entry. */
function reload() {
  if (Math.abs(Date.now() - history.state?.reloaded) < RELOAD_AT_MOST_EVERY_MS) return;
  history.replaceState({ reloaded: Date.now() }, "");
  location.reload();
}

/** @param {Status} status @param {Reason | null} refusal of the last hello */
function trouble(status, refusal) {
  if (status === "online" || status === "connecting") return nothing;
  const text = sentence(status === "offline" && refusal ? said(refusal) : t(`trouble-${status}`));
  return status === "gone" ? html`${text} <a href="${root}/">${t("trouble-start-another")}</a>` : text;
}

/** Only a whole page can be led through a proxy's sign-in. */
const offerToReload = () =>
  html`${sentence(t("signed-out"))}
    <button class="button" @click=${() => location.reload()}>${sentence(t("trouble-reload"))}</button>`;

/** @param {Connection} connection @param {Stage} stage */
export function follow(connection, stage) {
  const { ctx } = stage;
  const banner = Object.assign(document.createElement("p"), { className: "trouble", role: "alert" });
  document.body.append(banner);
  /** @type {Reason | null} */
  let refusal = null;
  let signedOut = false;
  /** Fetched at the first word from whoever runs the server. @type {Promise<typeof import("./notice.js") | null> | undefined} */
  let notices;
  const hearOperator = () => {
    notices ??= onDemand(() => import("./notice.js"));
    return notices;
  };
  const showTrouble = () => render(signedOut ? offerToReload() : trouble(connection.status, refusal), banner);
  watchSignIn((ended) => {
    if (ended === signedOut) return;
    signedOut = ended;
    showTrouble();
    // For a TV's remote control. Someone who is typing keeps their place.
    if (document.activeElement === document.body) banner.querySelector("button")?.focus();
  });

  // A browser never asks again for a module that it failed to fetch.
  stage.onBoardMissing = () => connection.status === "online" && reload();
  connection.on("welcome", (message) => {
    refusal = null;
    signedOut = false;
    showTrouble();
    // One that still stands follows the welcome.
    notices?.then((module) => module?.showNotice(null));
    if (message.build !== build) reload();
    const seen = ctx.seq;
    stage.jump(timed(message));
    if (message.view.table && message.seq > seen) {
      // Without it the feed only starts from now.
      import("./backlog.js").then(({ fillFeed }) => fillFeed(stage, seen, message)).catch(() => {});
    }
  });
  connection.on("update", (message) => stage.push(timed(message)));
  connection.on("presence", (message) => {
    ctx.connected = new Set(message.connected);
    ctx.spectators = message.spectators;
    stage.retime(timed(message).timers);
    ctx.redraw();
  });
  connection.on("notice", ({ notice }) => hearOperator().then((module) => module?.showNotice(notice)));
  connection.on("turned_away", ({ error }) => {
    if (error.code === "room_expired")
      hearOperator().then((module) => module?.showClosed(Boolean(ctx.view?.club)));
    if (error.code === "unknown_room" || error.code === "room_expired") connection.giveUp();
    else if (error.code !== "bad_token") refusal = error;
  });
  connection.on("status", (status) => {
    showTrouble();
    if (status !== "gone") return;
    stage.retime([]);
    ctx.redraw();
  });
  onLanguage(showTrouble);
}
