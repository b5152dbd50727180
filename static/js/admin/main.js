// The operator's page: signing in, and keeping what it shows fresh.

import { html, nothing, render } from "../lit.js";
import { Refusal } from "../ui/api.js";
import { onLanguage } from "../ui/catalogue.js";
import { closeDialogs, redrawDialogs } from "../ui/dialog.js";
import { languagePicker } from "../ui/language-picker.js";
import "../ui/motion.js";
import { byId } from "../ui/page.js";
import { guardTaps } from "../ui/taps/guard.js";
import { sentence } from "../ui/text.js";
import { sentences, t } from "../ui/words.js";
import { backups } from "./backups.js";
import { onNow, servers, storage } from "./glance.js";
import { notice } from "./notice.js";
import { loadRooms, roomList, startAfresh } from "./rooms.js";
import { getOverview, usePassword } from "./session.js";

const REFRESH_MS = 5000;

const form = /** @type {HTMLFormElement} */ (byId("sign-in"));
/** Null while signed out. @type {import("./desk.js").Desk | null} */
let desk = null;
/** @type {Refusal | null} */
let problem = null;
let timer = 0;

function draw() {
  form.hidden = Boolean(desk);
  byId("sign-in-problem").textContent = (!desk && problem?.message) || "";
  const leave = html`<button class="button" @click=${() => signOut(null)}>${sentence(t("op-sign-out"))}</button>`;
  render([languagePicker({ compact: true }), desk ? leave : nothing], byId("tools"));
  const trouble = problem ? sentence(sentences(problem.message, t("op-stale"))) : nothing;
  render(
    desk
      ? html`<p class="trouble" role="alert">${trouble}</p>
          <div class="glance">${onNow(desk)}${storage(desk)}${servers(desk)}</div>
          ${roomList(desk)}
          <div class="stack chores">${notice(desk)}${backups(desk)}</div>`
      : nothing,
    byId("desk"),
  );
  redrawDialogs();
}

/** @param {unknown} error */
function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

async function refresh() {
  const open = desk;
  if (!open) return;
  clearTimeout(timer);
  /** @type {Refusal | null} */
  let refusal = null;
  try {
    open.overview = await getOverview();
    if (open === desk) await loadRooms();
  } catch (error) {
    refusal = asRefusal(error);
  }
  if (open !== desk) return;
  // The server has come back with another password, or with none.
  if (refusal?.code === "bad_token" || refusal?.code === "not_found") return signOut(refusal);
  problem = refusal;
  draw();
  clearTimeout(timer);
  timer = setTimeout(refreshIfSeen, REFRESH_MS);
}

const refreshIfSeen = () => document.hidden || refresh();

/** @param {Refusal | null} why */
function signOut(why) {
  usePassword("");
  desk = null;
  problem = why;
  closeDialogs();
  draw();
  form.password.select();
  form.password.focus();
}

async function signIn() {
  usePassword(form.password.value);
  const overview = await getOverview();
  form.reset();
  desk = { overview, redraw: draw, refresh };
  startAfresh(overview.on.rooms > 0);
  draw();
  byId("desk").focus({ preventScroll: true });
  await refresh();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  problem = null;
  draw();
  await signIn().catch((error) => signOut(asRefusal(error)));
  form.removeAttribute("aria-busy");
});

guardTaps();
draw();
onLanguage(draw);
document.addEventListener("visibilitychange", refreshIfSeen);
