// A whole number, as people type one.

const DIGIT = /\p{Nd}/u;

/** Unicode lays out every script's digits in tens, from nought. @param {string} digit */
function worth(digit) {
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(code - below - 1))) below++;
  return below % 10;
}

/** In any script's digits. An empty field is 0, and what is no whole number is null. @param {string} typed */
export function readAmount(typed) {
  const digits = [...typed.replace(/\p{Cf}/gu, "").trim()];
  return digits.every((each) => DIGIT.test(each))
    ? digits.reduce((sum, each) => sum * 10 + worth(each), 0)
    : null;
}
