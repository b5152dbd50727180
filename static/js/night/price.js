// What a schmorter pays, the same on the TV and on every phone.

/** @param {number} pays */
export const decimalsOf = (pays) => (pays < 100 ? 1 : 0);

/** Never more than will be paid. @param {number} pays */
export function roundedDown(pays) {
  const parts = 10 ** decimalsOf(pays);
  return Math.floor(pays * parts) / parts;
}
