// The home page: start a room, try a game against bots, or find a room by its code.

import { driver, keepDriver } from "../room/keys.js";
import { api } from "../ui/api.js";
import { recall, remember } from "../ui/memory.js";
import { guardTaps } from "../ui/taps/guard.js";
import "../ui/motion.js";
import { byId, roomUrl } from "../ui/page.js";
import { openRoom, raceBots } from "./opening.js";
import { showRecent } from "./recent.js";

const start = /** @type {HTMLFormElement} */ (byId("start"));
const find = /** @type {HTMLFormElement} */ (byId("find"));

/**
 * Goes to the page that `act` returns, or shows why not.
 * @param {HTMLFormElement} form
 * @param {(button: string | null | undefined) => Promise<string>} act given the pressed button's name
 */
function onSubmit(form, act) {
  const problem = byId(`${form.id}-problem`);
  const rest = () => form.removeAttribute("aria-busy");
  addEventListener("pageshow", rest);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    problem.textContent = "";
    try {
      location.assign(await act(event.submitter?.getAttribute("name")));
    } catch (error) {
      const { code, message } = /** @type {import("../ui/api.js").Refusal} */ (error);
      problem.textContent = message;
      (code === "wrong_password" ? form.password : form.querySelector("input")).focus();
      rest();
    }
  });
}

onSubmit(start, async (button) => {
  const typed = start.driver.value.trim();
  const request = { ...driver(), game: start.game.value, name: typed, password: start.password?.value };
  const code =
    button === "bots"
      ? await raceBots({ ...request, name: typed || "Rookie" })
      : (await openRoom(request)).code;
  if (typed) keepDriver({ name: typed });
  remember("game", request.game);
  return roomUrl(code);
});

onSubmit(find, async (button) => {
  // A whole link may have been pasted.
  const typed = find.code.value.replace(/.*\/r\/([^/#?]+).*/, "$1").replace(/[^\p{L}\p{N}]/gu, "");
  if (!typed) throw new Error("Type the six letters on your host’s screen.");
  const { view } = await api(`/rooms/${encodeURIComponent(typed)}`);
  const name = start.driver.value.trim();
  if (name) keepDriver({ name });
  const pass = find.code.value.match(/#pass=[\w-]+/)?.[0] ?? "";
  return button === "tv" ? roomUrl(view.code, "/tv") : roomUrl(view.code) + pass;
});

guardTaps();
start.driver.value ||= driver().name ?? "";
start.game.value = new URLSearchParams(location.search).get("game") ?? recall("game", start.game.value);
showRecent();
addEventListener("pageshow", (event) => event.persisted && showRecent());
