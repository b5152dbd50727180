// The home page: start a room, try a game against bots, or find a room by its code.

import { render } from "../lit.js";
import { driver, keepDriver } from "../room/keys.js";
import { api, Refusal } from "../ui/api.js";
import { onLanguage } from "../ui/catalogue.js";
import { languagePicker } from "../ui/language-picker.js";
import { recall, remember } from "../ui/memory.js";
import { guardTaps } from "../ui/taps/guard.js";
import "../ui/motion.js";
import { byId, keepLanguage, roomUrl } from "../ui/page.js";
import { t } from "../ui/words.js";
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
  /** @type {Refusal | null} */
  let problem = null;
  const show = (/** @type {typeof problem} */ now) => {
    problem = now;
    byId(`${form.id}-problem`).textContent = problem?.message ?? "";
  };
  onLanguage(() => show(problem));
  const rest = () => form.removeAttribute("aria-busy");
  addEventListener("pageshow", rest);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    show(null);
    try {
      location.assign(keepLanguage(await act(event.submitter?.getAttribute("name"))));
    } catch (error) {
      const refusal = /** @type {Refusal} */ (error);
      show(refusal);
      (refusal.code === "wrong_password" ? form.password : form.querySelector("input")).focus();
      rest();
    }
  });
}

onSubmit(start, async (button) => {
  const typed = start.driver.value.trim();
  const request = { ...driver(), game: start.game.value, name: typed, password: start.password?.value };
  const code =
    button === "bots"
      ? await raceBots({ ...request, name: typed || t("home-rookie") })
      : (await openRoom(request)).code;
  if (typed) keepDriver({ name: typed });
  remember("game", request.game);
  return roomUrl(code);
});

onSubmit(find, async (button) => {
  // A whole link may have been pasted.
  const typed = find.code.value.replace(/.*\/r\/([^/#?]+).*/, "$1").replace(/[^\p{L}\p{N}]/gu, "");
  if (!typed) throw new Refusal({ code: "unknown_room", key: "home-no-code", message: "" });
  const { view } = await api(`/rooms/${encodeURIComponent(typed)}`);
  const name = start.driver.value.trim();
  if (name) keepDriver({ name });
  const pass = find.code.value.match(/#pass=[\w-]+/)?.[0] ?? "";
  return button === "tv" ? roomUrl(view.code, "/tv") : roomUrl(view.code) + pass;
});

function draw() {
  render(languagePicker({ compact: true }), byId("language"));
  showRecent();
}

guardTaps();
start.driver.value ||= driver().name ?? "";
start.game.value = new URLSearchParams(location.search).get("game") ?? recall("game", start.game.value);
draw();
onLanguage(draw);
addEventListener("pageshow", (event) => event.persisted && showRecent());
