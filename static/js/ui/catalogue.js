// The messages that this page holds, in the reader's language. They come a part at a time, as Fluent files.

import { FluentBundle, FluentResource } from "../fluent.js";
import { byId, root, staticUrl } from "./page.js";

/** @import { Language } from "../contract.js" */
/** @typedef {Record<string, string>} Sources the text of each part, by its name */

const COOKIE = "speedway-language";
const YEAR_SECONDS = 365 * 86_400;

/** Stands for `<b>` and `</b>`. Unicode keeps it for such inner uses, and `words.js` takes it out of parameters. */
export const BOLD = "\ufdd0";

/** @type {{languages: Language[], sources: Sources}} */
const given = JSON.parse(byId("words").textContent ?? "");

export const { languages } = given;

/** @param {string} code @param {Sources} sources */
function assemble(code, sources) {
  const language = languages.find((each) => each.code === code) ?? languages[0];
  const locale = /^language-locale *= *(\S+)/m.exec(sources.language)?.[1] ?? code;
  const places = new Intl.PluralRules(locale, { type: "ordinal" });
  const bundle = new FluentBundle(locale, {
    // Left to right, only the names that need it are isolated: see `isolate`.
    useIsolating: language.dir === "rtl",
    functions: { ORDINAL: ([place]) => places.select(Number(place.valueOf())) },
    transform: (text) => text.replace(/<\/?b>/g, BOLD),
  });
  for (const source of Object.values(sources)) bundle.addResource(new FluentResource(source));
  return { ...language, locale, bundle, parts: new Set(Object.keys(sources)) };
}

/** The language on screen. */
export let current = assemble(document.documentElement.lang, given.sources);

/** @type {(() => void)[]} */
const listeners = [];
let switches = 0;

/** Calls back once the page is in another language. @param {() => void} changed */
export function onLanguage(changed) {
  listeners.push(changed);
}

/** @param {string} code @param {string[]} parts @returns {Promise<Sources>} */
async function fetchParts(code, parts) {
  const fetchPart = async (/** @type {string} */ part) => {
    const response = await fetch(staticUrl(`languages/${code}/${part}.ftl`));
    if (!response.ok) throw new Error(`No ${part}.ftl in ${code}`);
    return [part, await response.text()];
  };
  return Object.fromEntries(await Promise.all(parts.map(fetchPart)));
}

/** Resolves once these parts can be used. @param {string[]} [parts] such as `finale` for `finale.ftl` @returns {Promise<void>} */
export async function loadWords(parts = []) {
  const held = current;
  const missing = parts.filter((part) => !held.parts.has(part));
  for (const [part, source] of Object.entries(await fetchParts(held.code, missing))) {
    if (!held.parts.has(part)) held.bundle.addResource(new FluentResource(source));
    held.parts.add(part);
  }
  if (held !== current) await loadWords(parts);
}

/**
 * Puts the page into another language where it stands, and remembers the choice.
 * @param {string} code @param {boolean} [alone] only in this page's address, as for a TV on the host's laptop
 */
export async function switchLanguage(code, alone = false) {
  const turn = ++switches;
  /** @type {Sources} */
  const sources = {};
  // An English page goes without the refusals, and a part may arrive while these are on their way.
  const missing = () => [...new Set([...current.parts, "refusals"])].filter((part) => !(part in sources));
  while (missing().length) Object.assign(sources, await fetchParts(code, missing()));
  if (turn !== switches) return;
  current = assemble(code, sources);
  Object.assign(document.documentElement, { lang: current.code, dir: current.dir });
  const cookie = `${COOKIE}=${code}; Path=${root || "/"}; Max-Age=${YEAR_SECONDS}; SameSite=Lax`;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain http.
  if (!alone) document.cookie = cookie;
  const address = new URL(location.href);
  if (alone || address.searchParams.has("lang")) {
    address.searchParams.set("lang", code);
    history.replaceState(history.state, "", address);
  }
  for (const changed of listeners) changed();
}

/** The picker's last choice in this browser, on whichever page it was made. */
export const lastChosen = () =>
  languages.find(({ code }) => document.cookie.split("; ").includes(`${COOKIE}=${code}`))?.code;
