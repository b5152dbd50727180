// On the home page: this browser's clubs, each with its member's place.

import { html, nothing } from "../lit.js";
import { forgetVisit } from "../room/keys.js";
import { api } from "../ui/api.js";
import { icon, picture } from "../ui/art.js";
import { roomUrl, spellCode } from "../ui/page.js";
import { sentence, verbatim } from "../ui/text.js";
import { t } from "../ui/words.js";
import { forgetClub, keptClubs } from "./kept.js";

/** @import { MemberResults } from "../contract.js" */
/** @import { KeptClub } from "./kept.js" */

export const styles = ["club/home.css"];
export const words = ["club"];

/** Null while the server has not said. @type {Map<string, MemberResults | null>} */
const standings = new Map();

/** @param {string} code */
function forget(code) {
  forgetClub(code);
  forgetVisit(code);
}

/** @param {KeptClub} club @param {() => void} redraw */
async function fetchStanding({ code, member }, redraw) {
  standings.set(code, null);
  try {
    standings.set(code, await api(`/rooms/${code}/results/${member}`));
  } catch (error) {
    const reason = /** @type {import("../ui/api.js").Refusal} */ (error).code;
    if (reason === "unknown_room" || reason === "room_expired") forget(code);
  }
  redraw();
}

/** @param {MemberResults} standing */
const ownPlace = ({ row, of, season }) =>
  row
    ? t("club-your-place", { place: t("place", { place: row.place }), count: of, points: row.points })
    : t("club-no-place", { season });

/** @param {() => void} redraw */
export function clubList(redraw) {
  const entry = (/** @type {KeptClub} */ club) => {
    const { code } = club;
    if (!standings.has(code)) fetchStanding(club, redraw);
    const standing = standings.get(code);
    const name = standing?.club ?? club.name;
    const drop = () => {
      forget(code);
      redraw();
    };
    return html`<li class="panel">
      <a href=${roomUrl(code)}>
        ${picture("watch/cup")}
        <span>
          <b class="display">${verbatim(name)}</b>
          <span class="muted">${standing ? sentence(ownPlace(standing)) : verbatim(spellCode(code))}</span>
        </span>
      </a>
      <button class="button square bare" aria-label=${t("home-forget", { code: name })} @click=${drop}>${icon("close")}</button>
    </li>`;
  };
  if (!keptClubs().length) return nothing;
  return html`<section class="recent home-clubs">
    <h2>${t("club-yours")}</h2>
    <ul aria-label=${t("club-yours")}>${keptClubs().map(entry)}</ul>
  </section>`;
}
