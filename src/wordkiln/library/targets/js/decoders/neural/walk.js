// The codec `neural`. A block is a walk over its words' trie, in steps. At each step the network
// gives the odds of a few questions, and the block's code answers them. codecs/neural/steps.py
// lists the same steps with the same contexts, and docs/javascript.md describes them.

import { openCode, openNumbers } from "../coder.js";
import { hash, readNetwork } from "./network.js";
import { stemTrie } from "./stems.js";

/** @import { Blocks } from "../search.js" */

// The outputs are three questions, then how far to trust each hint, then the letters.
const IS_WORD = 0;
const HAS_CHILD = 1;
const HAS_ANOTHER = 2;
const FIRST_HINT = 3;
const FIRST_LETTER = 8;
// The other hints are from the last 2, 3, 4, and 5 or more letters.
const WHOLE_PATH = 4;

// The odds of a choice whose output is so many sixteenths of a bit below the best.
const ODDS = new Int32Array(257);
for (let at = 0, exact = 65536; at < 257; at++, exact *= 0.9576) ODDS[at] = Math.ceil(exact);

/** @param {number} gap */
function odds(gap) {
  return ODDS[gap < 1 << 24 ? (gap + 32768) >> 16 : 256];
}

/**
 * Gives the arguments of `openList`.
 * @param {string[]} texts The network, the counts, the blocks' starts, the stems, and each block.
 * @param {string} alphabet
 * @returns {Blocks}
 */
export function neural(texts, alphabet) {
  const { sums, add, activate, output } = readNetwork(texts[0]);
  const scores = new Float64Array(alphabet.length);
  /** @type {{nodeSums: Int32Array, matches: number[], hints: number[]}[]} One for each depth. */
  const frames = [];
  /** @type {number[]} The letters down to this node, each plus 1. */
  const path = [];
  let stems = stemTrie([], alphabet);
  let decide = openCode("");
  /** @type {string[]} */
  let words = [];
  let wanted = 0;
  let start = "";
  let isAside = 1;

  /** @param {number} question */
  function ask(question) {
    const score = output(question);
    const yes = odds(score < 0 ? -score : 0);
    return decide(yes, yes + odds(score < 0 ? 0 : score));
  }

  /** @param {number} first @param {number[]} hints */
  function chooseLetter(first, hints) {
    const last = alphabet.length - 1;
    for (let letter = first; letter <= last; letter++)
      scores[letter] = output(FIRST_LETTER + letter);
    for (let hint = 0; hint <= WHOLE_PATH; hint++) {
      const trust = hints[hint] && output(FIRST_HINT + hint);
      for (let node = hints[hint]; node; node = stems.elder[node])
        scores[stems.letters[node]] += trust;
    }
    let best = scores[last];
    let total = 0;
    for (let letter = first; letter < last; letter++)
      if (scores[letter] > best) best = scores[letter];
    for (let letter = first; letter <= last; letter++)
      total += scores[letter] = odds(best - scores[letter]);
    while (first < last && !decide(scores[first], total)) total -= scores[first++];
    return first;
  }

  /**
   * Start a node's frame, and sum the contexts that its letters give.
   * `matches` gets the stems' node for each end of the path, and `hints` such nodes' last children.
   * @param {number} depth
   */
  function enter(depth) {
    const frame = (frames[depth] ??= {
      nodeSums: sums.slice(),
      matches: [0],
      hints: [0, 0, 0, 0, 0],
    });
    const { matches, hints } = frame;
    let stemLength = 0;
    for (let pair = 0; pair < sums.length; pair++) sums[pair] = 0;
    for (let hint = 0; hint <= WHOLE_PATH; hint++) hints[hint] = 0;
    for (let length = 1; length <= depth; length++) {
      const above = frames[depth - 1].matches[length - 1];
      const node = (matches[length] =
        above || length < 2 ? stems.child(above, path[depth - 1] - 1) : 0);
      if (!node) continue;
      const hint = length < depth ? Math.min(length, 5) - 2 : WHOLE_PATH;
      if (hint >= 0) hints[hint] = stems.lastChild[node] || hints[hint];
      if (stems.isWord[node]) stemLength = length < depth ? Math.min(length, 6) : 7;
    }
    for (let back = 1, ending = 0; back <= 5; back++) {
      const letter = back > depth ? 0 : path[depth - back];
      add(back, letter);
      if (back < 4) ending = 65 * ending + letter;
      if (back === 2 || back === 3) add(4 + back, ending);
    }
    add(8, depth && path[0]);
    add(9, Math.min(depth, 14));
    add(10, stemLength);
    return frame;
  }

  /**
   * Work out the units for one step.
   * @param {(typeof frames)[0]} frame
   * @param {number} state 0 on entering a node. After that, it counts the children and the word.
   * @param {number} first The least letter that may come next.
   * @param {number} lastShape Of the latest child.
   * @param {number} size The words found under the node so far.
   */
  function step({ nodeSums, hints }, state, first, lastShape, size) {
    let hinting = 0;
    for (let hint = 0; hint <= WHOLE_PATH; hint++) {
      hinting = 2 * hinting + +(hints[hint] > 0 && stems.letters[hints[hint]] >= first);
    }
    sums.set(nodeSums);
    add(14, 2 * state + isAside + 1);
    add(15, first);
    add(16, lastShape);
    add(17, Math.min(32 - Math.clz32(size), 8));
    add(18, hinting & 30 && (hinting & 30) + +(state > 0));
    add(19, (hinting & 1) << +(state > 0));
    activate();
  }

  /**
   * Decode the words under a node, and give a hash of their shape.
   * @param {string} text
   * @param {number} elderShape Of the subtree before this one.
   * @param {number} elders How many siblings came before.
   * @param {number} sinceWord How many letters back the last word ended, or 0.
   * @returns {number}
   */
  function visit(text, elderShape, elders, sinceWord) {
    const depth = text.length;
    const before = words.length;
    // On the way down to the block's start, the letters are known and no node is a word.
    const opening = !before && depth < start.length;
    const frame = enter(depth);
    add(11, elderShape);
    add(12, opening ? 7 : Math.min(elders, 6));
    add(13, sinceWord);
    frame.nodeSums.set(sums);
    let isWord = 0;
    if (!opening) {
      step(frame, 0, 0, 0, 0);
      isWord = +ask(IS_WORD);
    }
    if (isWord) {
      if (words.push(text) === wanted || !ask(HAS_CHILD)) return 1;
      step(frame, 2, 0, 0, 1);
    }
    const sinceWordBelow = isWord || (sinceWord && Math.min(sinceWord + 1, 9));
    let shape = isWord;
    let letter = opening ? alphabet.indexOf(start[depth]) : chooseLetter(0, frame.hints);
    for (let children = 0; ; letter = chooseLetter(letter + 1, frame.hints)) {
      path[depth] = letter + 1;
      elderShape = hash(
        visit(text + alphabet[letter], elderShape, children++, sinceWordBelow),
        letter,
      );
      shape = (shape + elderShape) & 0xffff;
      if (words.length === wanted) return shape;
      step(
        frame,
        1 + isWord + 2 * Math.min(children, 3),
        letter + 1,
        elderShape,
        words.length - before,
      );
      if (!ask(HAS_ANOTHER)) return shape;
    }
  }

  /** @param {string} text @param {number} size @param {string} known How the first word starts. */
  function read(text, size, known) {
    decide = openCode(text);
    start = known;
    words = [];
    wanted = size;
    if (size) visit("", 0, 0, 0);
    return words;
  }

  const readCount = openNumbers(texts[1]);
  const stemCount = readCount();
  const starts = read(texts[2], readCount(), "");
  stems = stemTrie(read(texts[3], stemCount, ""), alphabet);
  isAside = 0;
  const sizes = starts.map(() => readCount());
  /** @param {number} block */
  const readBlock = (block) => read(texts[block + 4], sizes[block], starts[block]);
  // The first block takes several times as long as any other, while the engine compiles this code.
  // It is better that the import wait for that than a frame.
  readBlock(0);
  return [starts, sizes, readBlock];
}
