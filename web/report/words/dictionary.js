/** A dictionary's words and their columns, unpacked once for all the cards that use them. */

import { lookUp, unpackTexts, unpackValues } from "#report/words/packing.js";

/**
 * @typedef {import("#report/words/packing.js").Column} Column
 * @typedef {{ dictionary: string, hasHangman?: boolean }} CardData
 * @typedef {object} Dictionary
 * @property {string} name
 * @property {number} total More than `words` holds, if it is over the page's limit.
 * @property {string[]} words
 * @property {Record<string, Column>} columns
 * @property {import("#report/words/spelling.js").Spelling} spelling
 */

/**
 * @template T
 * @param {(key: string) => T} make
 * @returns {(key: string) => T}
 */
export function memoized(make) {
  /** @type {Map<string, T>} */
  const made = new Map();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return /** @type {T} */ (made.get(key));
  };
}

/** @param {Record<string, import("#report/words/packing.js").Packed>} packed */
export async function unpackColumns(packed) {
  const columns = await Promise.all(Object.values(packed).map(unpackValues));
  return Object.fromEntries(Object.keys(packed).map((name, index) => [name, columns[index]]));
}

const hangmanColumns = memoized((name) => unpackColumns(lookUp(`hangman/${name}`)));
const plainDictionary = memoized(async (name) => {
  const { total, words, columns, spelling } = lookUp(`words/${name}`);
  const [texts, unpacked] = await Promise.all([unpackTexts(words), unpackColumns(columns)]);
  return { name, total, spelling, words: texts, columns: unpacked };
});

/**
 * @param {CardData} data
 * @returns {Promise<Dictionary>}
 */
export async function loadDictionary({ dictionary: name, hasHangman }) {
  const [plain, more] = await Promise.all([plainDictionary(name), hasHangman && hangmanColumns(name)]);
  return { ...plain, columns: { ...plain.columns, ...(more || {}) } };
}
