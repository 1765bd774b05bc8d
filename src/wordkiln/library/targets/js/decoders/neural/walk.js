// The codec `neural`. A block is a walk over its words' trie, in steps. At each step the network
// gives the odds of a few questions, and the block's code answers them. codecs/neural/steps.py
// lists the same steps with the same contexts, and docs/internals/javascript.md describes them.

import { openCode, openNumbers } from "../coder.js";
import { hash, readNetwork } from "./network.js";

/** @import { Blocks } from "../search.js" */

// The outputs are three questions, and then the letters.
const [IS_WORD, HAS_CHILD, HAS_ANOTHER, FIRST_LETTER] = [0, 1, 2, 3];

// The first kinds of context are the node's last letter, the one before that, and so on.
const RECENT_LETTERS = 5;
const [LAST_TWO, LAST_THREE, INITIAL, DEPTH] = [5, 6, 7, 8];
const [PREVIOUS_SHAPE, EARLIER_SIBLINGS, SINCE_WORD] = [9, 10, 11];
const [STATE, LEAST_LETTER, CHILD_SHAPE, WORDS_BELOW] = [12, 13, 14, 15];

// The odds of a choice whose output is so many sixteenths of a bit below the best.
const ODDS = new Int32Array(257);
for (let at = 0, exact = 65536; at < 257; at++, exact *= 0.9576) ODDS[at] = Math.ceil(exact);

/** @param {number} gap */
function odds(gap) {
  return ODDS[gap < 1 << 24 ? (gap + 32768) >> 16 : 256];
}

/**
 * Gives the arguments of `openList`.
 * @param {string[]} texts The network, the counts, the blocks' starts, and each block.
 * @param {string} alphabet
 * @returns {Blocks}
 */
export function neural(texts, alphabet) {
  const { sums, add, activate, output } = readNetwork(texts[0]);
  const scores = new Float64Array(alphabet.length);
  /** @type {Int32Array[]} For each depth, the sums of the contexts that hold for a whole node. */
  const nodeSums = [];
  /** @type {number[]} The letters down to this node, each plus 1. */
  const path = [];
  let decide = openCode("");
  /** @type {string[]} */
  let words = [];
  let wanted = 0;
  let start = "";
  let isIndex = 1;

  /** @param {number} question */
  function ask(question) {
    const score = output(question);
    const yes = odds(score < 0 ? -score : 0);
    return decide(yes, yes + odds(score < 0 ? 0 : score));
  }

  /** @param {number} first The least that it may be. */
  function chooseLetter(first) {
    const last = alphabet.length - 1;
    for (let letter = first; letter <= last; letter++)
      scores[letter] = output(FIRST_LETTER + letter);
    let best = scores[last];
    let total = 0;
    for (let letter = first; letter < last; letter++)
      if (scores[letter] > best) best = scores[letter];
    for (let letter = first; letter <= last; letter++)
      total += scores[letter] = odds(best - scores[letter]);
    while (first < last && !decide(scores[first], total)) total -= scores[first++];
    return first;
  }

  /** Start the sums afresh, with the contexts that a node's letters give. @param {number} depth */
  function enter(depth) {
    for (let pair = 0; pair < sums.length; pair++) sums[pair] = 0;
    for (let back = 0, ending = 0; back < RECENT_LETTERS; back++) {
      const letter = back < depth ? path[depth - back - 1] : 0;
      add(back, letter);
      if (back < 3) ending = 65 * ending + letter;
      if (back === 1) add(LAST_TWO, ending);
      if (back === 2) add(LAST_THREE, ending);
    }
    add(INITIAL, depth && path[0]);
    add(DEPTH, Math.min(depth, 14));
  }

  /**
   * Work out the units for one step.
   * @param {number} depth
   * @param {number} state 0 on entering a node. After that, it counts the children and the word.
   * @param {number} first The least letter that may come next.
   * @param {number} childShape Of the latest child.
   * @param {number} size The words found under the node so far.
   */
  function step(depth, state, first, childShape, size) {
    sums.set(nodeSums[depth]);
    add(STATE, 2 * state + isIndex + 1);
    add(LEAST_LETTER, first);
    add(CHILD_SHAPE, childShape);
    add(WORDS_BELOW, Math.min(32 - Math.clz32(size), 8));
    activate();
  }

  /**
   * Decode the words under a node, and give a hash of their shape.
   * @param {string} text
   * @param {number} lastShape Of the subtree that ended last.
   * @param {number} siblings How many came before.
   * @param {number} sinceWord How many letters back the last word ended, or 0.
   * @returns {number}
   */
  function visit(text, lastShape, siblings, sinceWord) {
    const depth = text.length;
    const before = words.length;
    // On the way down to the block's start, the letters are known and no node is a word.
    const opening = !before && depth < start.length;
    enter(depth);
    add(PREVIOUS_SHAPE, lastShape);
    add(EARLIER_SIBLINGS, opening ? 7 : Math.min(siblings, 6));
    add(SINCE_WORD, sinceWord);
    (nodeSums[depth] ??= sums.slice()).set(sums);
    let isWord = 0;
    if (!opening) {
      step(depth, 0, 0, 0, 0);
      isWord = +ask(IS_WORD);
    }
    if (isWord) {
      if (words.push(text) === wanted || !ask(HAS_CHILD)) return 1;
      step(depth, 2, 0, 0, 1);
    }
    const sinceWordBelow = isWord || (sinceWord && Math.min(sinceWord + 1, 9));
    let shape = isWord;
    let letter = opening ? alphabet.indexOf(start[depth]) : chooseLetter(0);
    for (let children = 0; ; letter = chooseLetter(letter + 1)) {
      path[depth] = letter + 1;
      const childShape = visit(text + alphabet[letter], lastShape, children++, sinceWordBelow);
      lastShape = hash(childShape, letter);
      shape = (shape + lastShape) & 0xffff;
      if (words.length === wanted) return shape;
      const state = 1 + isWord + 2 * Math.min(children, 3);
      step(depth, state, letter + 1, lastShape, words.length - before);
      if (!ask(HAS_ANOTHER)) return shape;
    }
  }

  /** @param {string} text @param {number} size @param {string} known How the first word starts. */
  function read(text, size, known) {
    decide = openCode(text);
    start = known;
    words = [];
    wanted = size;
    visit("", 0, 0, 0);
    return words;
  }

  const readCount = openNumbers(texts[1]);
  const starts = read(texts[2], readCount(), "");
  isIndex = 0;
  const sizes = starts.map(() => readCount());
  /** @param {number} block */
  const readBlock = (block) => read(texts[block + 3], sizes[block], starts[block]);
  // The first block takes several times as long as any other, while the engine compiles this code.
  // It is better that the import wait for that than a frame.
  readBlock(0);
  return [starts, sizes, readBlock];
}
