// The way to "Check the dice", whose code is fetched only when someone asks.

import { html } from "../lit.js";
import { icon } from "../ui/art.js";
import { toast } from "../ui/notices.js";
import { code } from "../ui/page.js";

const open = () =>
  import("../fair-dice/dialog.js").then(
    ({ openDiceCheck }) => openDiceCheck(code),
    () => toast("The check could not be loaded. Reload the page and try again."),
  );

export const diceCheckButton = () =>
  html`<button class="button" @click=${open}>${icon("shield")} Check the dice</button>`;
