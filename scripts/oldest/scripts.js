// esbuild lowers a script's syntax. This finds the built-ins that it cannot supply.

import { parse } from "acorn";
import { ancestor } from "acorn-walk";
import { check, lacking, MDN } from "./support.js";

/** @import { Finding } from "./support.js" */

const { builtins } = MDN.javascript;
const INSTANCES = { document: "Document", navigator: "Navigator", window: "Window", crypto: "Crypto" };
/** What the pages' objects can be, besides the language's own. */
const DOM =
  /^((HTML|SVG)\w*)?Element$|^(Node|Event|EventTarget|Animation|Blob|Response|URL|URLSearchParams|WebSocket)$/;
const OWNERS = [...Object.entries(builtins), ...Object.entries(MDN.api).filter(([name]) => DOM.test(name))];
/** A method of ours that has a new namesake. */
const OURS = new Set(["command"]);

/** Every feature that goes by a name, since a receiver's type is not known here. @type {Map<string, any[]>} */
const MEMBERS = new Map();
for (const [, owner] of OWNERS) {
  for (const [name, feature] of Object.entries(owner))
    MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), feature]);
}

/** @param {string} name */
const globalNamed = (name) =>
  builtins[name] ?? MDN.api[INSTANCES[/** @type {keyof INSTANCES} */ (name)] ?? name] ?? MDN.api.Window[name];

/** @param {any} node @param {any} parent @returns {Finding[]} */
function member({ object, property, computed, loc }, parent) {
  // `?.` after it says that the code does without.
  if (computed || parent.optional) return [];
  const { name } = property;
  const owner =
    /^([A-Z]|(document|navigator|window|crypto)$)/.test(object.name ?? "") && globalNamed(object.name);
  if (owner) return check(loc.end.line, `${object.name}.${name}`, owner[`${name}_static`] ?? owner[name]);
  const called = parent.type === "CallExpression" && parent.callee.property === property;
  const namesakes =
    called && property.type === "Identifier" && !OURS.has(name) ? MEMBERS.get(name) : undefined;
  return namesakes?.every((feature) => lacking(feature).length)
    ? check(loc.end.line, `.${name}()`, namesakes[0])
    : [];
}

/** @param {string} source @returns {Finding[]} */
export function checkScript(source) {
  /** @type {Finding[]} */
  const found = [];
  const tree = parse(source, { ecmaVersion: "latest", sourceType: "module", locations: true });
  const declared = (/** @type {string} */ name) =>
    new RegExp(`(function|class|const|let|import)[^=(;]*\\b${name}\\b`).test(source);
  const use = (/** @type {any} */ { callee, optional, loc }) => {
    if (callee.type === "Identifier" && !optional && !declared(callee.name))
      found.push(...check(loc.start.line, callee.name, globalNamed(callee.name)));
  };
  ancestor(tree, {
    MemberExpression: (node, _, above) => found.push(...member(node, above.at(-2))),
    CallExpression: use,
    NewExpression: use,
  });
  return found;
}
