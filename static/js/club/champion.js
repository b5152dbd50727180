// The end of a season.

import { html } from "../lit.js";
import { confetti } from "../room/widgets/podium.js";
import { picture } from "../ui/art.js";
import { sentence } from "../ui/text.js";
import { headline } from "./headline.js";

/** Whether a season has ended, and the next has had no evening. @param {import("../contract.js").Results} results */
export const betweenSeasons = ({ table, honours }) => !table.length && honours.length > 0;

/** @param {import("../contract.js").Results} results */
export const crowning = (results) =>
  html`<div class="stack club-crowning">
    ${confetti}${picture("watch/cup")}<p class="display">${sentence(headline(results, false))}</p>
  </div>`;
