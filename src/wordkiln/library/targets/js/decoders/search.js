// What every codec shares: sorted blocks of words, of which only the last few used are kept.

const KEPT_BLOCKS = 16;
const HIGH_SURROGATE = 0xd800 >> 10;

/**
 * @typedef {object} Numbered
 * @property {number} count
 * @property {(index: number) => string | undefined} get
 * @property {(word: string) => number} find
 */

/** @typedef {Parameters<typeof openList>} Blocks */

/**
 * The place of the last item that is not above the key, or -1.
 * @template {string | number} T
 * @param {T[]} sorted
 * @param {T} key
 */
function lastUpTo(sorted, key) {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= key) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/**
 * @param {string[]} starts For each block, the shortest start of its first word that sorts after
 *   the block before. So the first word with any prefix is in the block where that prefix falls.
 * @param {number[]} sizes The number of words in each block.
 * @param {(block: number) => string[]} readBlock
 */
export function openList(starts, sizes, readBlock) {
  let count = 0;
  const firsts = sizes.map((size) => (count += size) - size);
  /** @type {Map<number, string[]>} */
  const kept = new Map();

  /** @param {number} block */
  function wordsOf(block) {
    const words = kept.get(block) ?? readBlock(block);
    kept.delete(block);
    kept.set(block, words);
    if (kept.size > KEPT_BLOCKS) kept.delete([...kept.keys()][0]);
    return words;
  }

  /** @param {number} index */
  function get(index) {
    if (!Number.isInteger(index) || index < 0 || index >= count) return undefined;
    const block = lastUpTo(firsts, index);
    return wordsOf(block)[index - firsts[block]];
  }

  /** @param {string} word */
  function find(word) {
    if (typeof word !== "string") return -1;
    const block = lastUpTo(starts, word);
    const words = wordsOf(block);
    const place = lastUpTo(words, word);
    return words[place] === word ? firsts[block] + place : -1;
  }

  /** @param {string} prefix */
  function* withPrefix(prefix) {
    // Half of an astral letter is not a prefix.
    if (typeof prefix !== "string" || prefix.charCodeAt(prefix.length - 1) >> 10 === HIGH_SURROGATE)
      return;
    let block = lastUpTo(starts, prefix);
    do {
      const words = wordsOf(block);
      let place = lastUpTo(words, prefix);
      if (words[place] !== prefix) place++;
      while (words[place]?.startsWith(prefix)) yield words[place++];
    } while (starts[++block]?.startsWith(prefix));
  }

  return { count, get, find, withPrefix };
}
