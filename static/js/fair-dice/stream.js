// The stream of draws behind every shuffle and roll, by the recipe in docs/fair-dice.md.

import { bytesToHex, hexToBytes, hmac, sha256, utf8ToBytes } from "../noble.js";

const WORD = 2 ** 32;

/** @param {string} secret in hex @returns {string} */
export const commitmentOf = (secret) => bytesToHex(sha256(hexToBytes(secret)));

/** The draws for one purpose on one turn. */
export class Stream {
  #counter = 0;

  /** @param {string} secret @param {string} label */
  constructor(secret, label) {
    this.key = hexToBytes(secret);
    this.label = label;
  }

  /** @param {number} bound @returns {number} from 0 to `bound` - 1, each as likely */
  below(bound) {
    if (!(bound > 0 && bound <= WORD)) throw new RangeError(`Nothing can be drawn below ${bound}`);
    const digest = hmac(sha256, this.key, utf8ToBytes(`${this.label}:${this.#counter++}`));
    const word = new DataView(digest.buffer, digest.byteOffset).getUint32(0);
    return word < WORD - (WORD % bound) ? word % bound : this.below(bound);
  }

  /** @template T @param {T[]} items */
  shuffled(items) {
    const pile = [...items];
    for (let top = pile.length - 1; top > 0; top--) {
      const other = this.below(top + 1);
      [pile[top], pile[other]] = [pile[other], pile[top]];
    }
    return pile;
  }
}
