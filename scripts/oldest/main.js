// Fails on code that the browsers of static/browsers.json cannot run.
//
//     node scripts/oldest/main.js FILE...

import { readFileSync } from "node:fs";
import { checkScript } from "./scripts.js";
import { checkStyles } from "./styles.js";

for (const file of process.argv.slice(2)) {
  const check = file.endsWith(".css") ? checkStyles : checkScript;
  for (const { at, what } of check(readFileSync(file, "utf8"))) {
    console.error(`${file}:${at}: ${what}`);
    process.exitCode = 1;
  }
}
