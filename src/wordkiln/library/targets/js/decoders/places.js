// Lists of places in the sorted list: a file's own order, and subsets.

import { openNumbers, signed } from "./coder.js";

/** @import { Numbered } from "./search.js" */

/**
 * The text holds their count, whether they rise, and each one's jump from just after the last.
 * @param {string} text
 */
function readPlaces(text) {
  const read = openNumbers(text);
  const places = new Int32Array(read());
  const rising = read();
  for (let index = 0, next = 0, jump = 0; index < places.length; index++) {
    jump = read(jump ? 1 : 2);
    next += rising ? jump : signed(jump);
    places[index] = next++;
  }
  return places;
}

/**
 * @param {Numbered} list
 * @param {Int32Array} places
 * @returns {Numbered["get"]}
 */
function getter(list, places) {
  return (index) => (Number.isInteger(index) ? list.get(places[index]) : undefined);
}

/**
 * The list, numbered in its file's order.
 * @param {Numbered} list
 * @param {string} text
 * @returns {Numbered}
 */
export function renumbered(list, text) {
  const places = readPlaces(text);
  const numbers = new Int32Array(list.count);
  places.forEach((place, number) => (numbers[place] = number));
  return {
    count: list.count,
    get: getter(list, places),
    find: (word) => numbers[list.find(word)] ?? -1,
  };
}

/**
 * @param {Numbered} list
 * @param {string} text
 */
export function subset(list, text) {
  const places = readPlaces(text);
  const flags = new Uint8Array((list.count >> 3) + 1);
  for (const place of places) flags[place >> 3] |= 1 << (place & 7);
  return {
    count: places.length,
    get: getter(list, places),
    contains: (/** @type {string} */ word) => {
      const place = list.find(word);
      return place >= 0 && (flags[place >> 3] & (1 << (place & 7))) > 0;
    },
  };
}
