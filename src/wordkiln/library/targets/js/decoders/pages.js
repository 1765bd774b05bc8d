// A wide alphabet, spelled in 64 symbols as codecs/layers/pages.py does, but of UTF-16 code units.

/** @import { Blocks } from "./search.js" */

const FIRST_SYMBOL = 48;

/**
 * Turns blocks of symbols into blocks of text.
 * @param {Blocks} blocks
 * @param {number[]} pages Each is 4 times its first code unit, plus its number of digits.
 * @returns {Blocks}
 */
export function inPages([starts, sizes, readBlock], pages) {
  /** @param {string} symbols */
  function spell(symbols) {
    const units = [];
    for (let at = 0; at < symbols.length;) {
      const page = pages[symbols.charCodeAt(at++) - FIRST_SYMBOL];
      let place = 0;
      for (let left = page & 3; left--;) {
        place = 64 * place + symbols.charCodeAt(at++) - FIRST_SYMBOL;
      }
      units.push((page >> 2) + place);
    }
    return String.fromCharCode(...units);
  }
  return [starts.map(spell), sizes, (block) => readBlock(block).map(spell)];
}
