// Safari forgets a page's storage after seven days. The server's cookie lasts, so it holds a copy of the tokens.

import { api } from "../../ui/api.js";
import { code } from "../../ui/page.js";
import { keepKeys, keysOf, knowsRoom } from "../keys.js";

const ROUTE = /** @type {const} */ (`/rooms/${code}/keyring`);

/** The tokens last copied by this page. */
let copied = "";

/** Gives whether it found any. If the server does not answer, the page goes on as a newcomer's. */
export async function recallTokens() {
  if (knowsRoom(code)) return false;
  const { tokens } = await api(ROUTE).catch(() => ({ tokens: [] }));
  const found = tokens.length > 0 && !knowsRoom(code);
  if (found) keepKeys(code, { tokens });
  return found;
}

/** Each visit does this once more, which starts the cookie's life afresh. */
export function copyTokens() {
  const { tokens } = keysOf(code);
  if (tokens.join() === copied) return;
  copied = tokens.join();
  api(ROUTE, { tokens }).catch(() => {
    copied = "?";
  });
}
