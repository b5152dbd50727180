// Text in a drawing does not wrap, so its size is chosen by its length.

/** Chinese, Japanese, Korean and emoji are square. */
const SQUARE = /[\u2e80-\ud7a3\uff01-\uff60\u{1f300}-\u{3ffff}]/u;
const NARROW_EMS = 0.48;

/** Roughly how wide a line is. @param {string} text */
export const widthInEms = (text) =>
  [...text].reduce((ems, letter) => ems + (SQUARE.test(letter) ? 1 : NARROW_EMS), 0);
