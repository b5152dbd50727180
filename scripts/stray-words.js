// Fails on words for a player that are written in a script, and not in the catalogue.
//
//     node scripts/stray-words.js FILE...

import { readFileSync } from "node:fs";
import { parse } from "acorn";
import { ancestor } from "acorn-walk";

const NO_LANGUAGE = /Schmorter|Speedway|Paul|Brian|<code.*?<\/code>/g;
const WORD = /[A-Za-z]{2}/;
/** A quotation mark inside a tag hides any `>`. */
const TAG = /<(?:"[^"]*"|[^>"])*>/g;
const LABEL = /\s(?:aria-(?:label|description|roledescription|valuetext)|title|alt|placeholder)="([^"]*)"/g;
/** It starts like a sentence or a label, or it ends like a sentence. */
const PROSE = /^[A-Z][a-z’]+(?:[ ,.:!?…]|$)|[a-z] [a-z’]{2,}[.!?…]$/;
const FOR_MACHINES = /^(?:Arrow[A-Z]|(?:Enter|Escape|Home|End|Tab|Backspace|Delete|Space)$)/;
const HOLE = "\0";

const textOf = (template) => template.quasis.map((quasi) => quasi.value.cooked).join(HOLE);
const isDrawing = (node) => ["html", "svg"].includes(node.tag?.name);
const isFault = (node) => node.type === "NewExpression" && node.callee.name?.endsWith("Error");

function inDrawing(markup) {
  const labels = [...markup.matchAll(LABEL)].map((match) => match[1]);
  return [...markup.split(TAG), ...labels].filter((text) => WORD.test(text));
}

function strayWords(source) {
  const found = [];
  const note = (node, texts) => found.push(...texts.map((text) => ({ line: node.loc.start.line, text })));
  const inString = (node, text, above) => {
    const meant = !FOR_MACHINES.test(text) && !above.some(isFault);
    if (meant && PROSE.test(text.replace(NO_LANGUAGE, "").replaceAll(HOLE, "x"))) note(node, [text]);
  };
  ancestor(parse(source, { ecmaVersion: "latest", sourceType: "module", locations: true }), {
    Literal: (node, above) => typeof node.value === "string" && inString(node, node.value, above),
    TemplateLiteral: (node, above) =>
      isDrawing(above.at(-2))
        ? note(node, inDrawing(textOf(node).replace(NO_LANGUAGE, "")))
        : inString(node, textOf(node), above),
  });
  return found;
}

for (const file of process.argv.slice(2)) {
  for (const { line, text } of strayWords(readFileSync(file, "utf8"))) {
    console.error(`${file}:${line}: “${text.replaceAll(HOLE, "…").trim()}” belongs in static/languages/en/`);
    process.exitCode = 1;
  }
}
