// What the server wrote into the page, and addresses that hold under any sub-path.

export const { root = "", build = "", code = "" } = document.documentElement.dataset;

/** @param {string} path under `static/` */
export const staticUrl = (path) => `${root}/static/${build}/${path}`;

/** @param {string} room @param {"" | "/tv" | "/replay" | "/results"} [page] */
export const roomUrl = (room, page = "") => `${root}/r/${room}${page}`;

/** For going to another page, which keeps a language that `?lang=` asked for. Never for a link to share. @param {string} url */
export function keepLanguage(url) {
  const language = new URLSearchParams(location.search).get("lang");
  if (language === null) return url;
  const address = new URL(url, location.href);
  address.searchParams.set("lang", language);
  return address.href;
}

/** A room code as people read it out: KTW-RXM. @param {string} room */
export const spellCode = (room) => room.replace(/^(\w{3})(\w+)$/, "$1-$2");

/** An element that the page's template promises. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The open dialog that covers everything else. */
export const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} path */
function loadSheet(path) {
  const loading =
    sheets.get(path) ??
    new Promise((resolve, reject) => {
      const link = { rel: "stylesheet", href: staticUrl(`css/${path}`), onload: resolve, onerror: reject };
      document.head.append(Object.assign(document.createElement("link"), link));
    });
  sheets.set(path, loading);
  loading.catch(() => sheets.delete(path));
  return loading;
}

/** Resolves once the stylesheets apply. Each is added once. @param {string[]} paths under `static/css/` */
export const loadStyles = (paths) => Promise.all(paths.map(loadSheet));
