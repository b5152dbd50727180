// Finds what is still too new in a stylesheet once esbuild has lowered it.

import { generate, parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import { check, MDN, OLDEST } from "./support.js";

/** @import { Finding } from "./support.js" */

/** A browser without these loses only polish. */
const POLISH = new Set([
  "scrollbar-width",
  "text-wrap",
  "overscroll-behavior",
  "accent-color",
  "zoom",
  "text-autospace",
  "auto-phrase",
]);
/** Each is for devices that have the thing, or prints. */
const WHERE_IT_APPLIES = new Set([
  "cursor",
  "page",
  "size",
  "fullscreen",
  "forced-color-adjust",
  "user-select",
]);

/** @param {any} branch @param {string} name @returns {any} */
const findIn = (branch, name) =>
  branch[name] ??
  Object.entries(branch)
    .map(([key, twig]) => (key === "__compat" ? undefined : findIn(twig, name)))
    .find(Boolean);

/** @param {any} node @param {any} block @returns {Finding[]} */
function declaration({ property, value, loc }, block) {
  const at = loc.start.line;
  const prefixed = block?.children.some((/** @type {any} */ each) => each.property === `-webkit-${property}`);
  if (property.startsWith("-webkit-") || prefixed || POLISH.has(property) || WHERE_IT_APPLIES.has(property))
    return [];
  const feature = MDN.css.properties[property];
  const keywords =
    value.children
      ?.toArray()
      .filter((/** @type {any} */ each) => each.type === "Identifier" && !POLISH.has(each.name)) ?? [];
  return [
    ...check(at, property, feature),
    ...keywords.flatMap((/** @type {any} */ { name }) => check(at, `${property}: ${name}`, feature?.[name])),
  ];
}

/** MDN's tables do not go into these. @param {any} node @returns {Finding[]} */
function query({ name, prelude, loc }) {
  const [at, text] = [loc.start.line, prelude ? generate(prelude) : ""];
  if (name === "media" && /\b(not|or)\b|[<>]/.test(text))
    return [{ at, what: `Safari 16.0 needs >= or <=, joined by "and" or commas: ${text}` }];
  if (name === "container" && /aspect-ratio[^)]*\d\.\d|\d\.\d[^(]*aspect-ratio/.test(text))
    return [{ at, what: `Chromium 108 needs a ratio of whole numbers: ${text}` }];
  return name === "page" ? [] : check(at, `@${name}`, MDN.css["at-rules"][name]);
}

/** Its lines are those of the lowered text, which are close to the source's. @param {string} source @returns {Finding[]} */
export function checkStyles(source) {
  const target = Object.entries(OLDEST).map((browser) => browser.join(""));
  const { code } = transformSync(source, { loader: "css", target });
  /** @type {Finding[]} */
  const found = [];
  const options = { positions: true, parseCustomProperty: true, parseAtrulePrelude: false };
  walk(parse(code, options), function (/** @type {any} */ node) {
    const [at, name] = [node.loc?.start.line, node.name];
    if (node.type === "Declaration") found.push(...declaration(node, this.block));
    else if (node.type === "Atrule") found.push(...query(node));
    else if (node.type === "Function") found.push(...check(at, `${name}()`, findIn(MDN.css.types, name)));
    else if (node.type === "Dimension") found.push(...check(at, node.unit, MDN.css.types.length[node.unit]));
    else if (node.type.startsWith("Pseudo") && !/^-(webkit|moz)-/.test(name) && !WHERE_IT_APPLIES.has(name))
      found.push(...check(at, `:${name}`, MDN.css.selectors[name]));
  });
  return found;
}
