// What the oldest browsers that we support can do, from MDN's tables.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** @typedef {{at: number, what: string}} Finding `at` is a line */

/** @type {Record<string, string>} */
export const OLDEST = JSON.parse(
  readFileSync(new URL("../../static/browsers.json", import.meta.url), "utf8"),
);
export const MDN = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {any} support one of MDN's statements @param {string} version */
const covers = (support, version) =>
  !(support.flags || support.prefix || support.alternative_name) &&
  Number.parseFloat(`${support.version_added}`.replace("≤", "")) <= Number(version) &&
  !(Number.parseFloat(support.version_removed) <= Number(version));

/** Those of our browsers that lack a feature. One that MDN does not know passes. @param {any} feature */
export const lacking = (feature) =>
  Object.keys(OLDEST).filter((browser) => {
    const support = feature?.__compat?.support[browser === "ios" ? "safari_ios" : browser];
    return support && ![support].flat().some((each) => covers(each, OLDEST[browser]));
  });

/** @param {number} at @param {string} name @param {any} feature @returns {Finding[]} */
export function check(at, name, feature) {
  const browsers = lacking(feature).map((browser) => `${browser} ${OLDEST[browser]}`);
  return browsers.length ? [{ at, what: `${name} is missing in ${browsers.join(", ")}` }] : [];
}
