// Rewrites fonts without their hinting, which is a third of their weight and which no phone reads.
//
//     node unhint.cjs FONT...

const { readFileSync, writeFileSync } = require("node:fs");
const subsetFont = require("subset-font");

const EVERY_LETTER = Array.from({ length: 0xd800 }, (_, code) => String.fromCharCode(code)).join("");

for (const file of process.argv.slice(2)) {
  subsetFont(readFileSync(file), EVERY_LETTER, { targetFormat: "woff2", noHinting: true }).then((font) =>
    writeFileSync(file, font),
  );
}
