// A network of one hidden layer. Each context adds a row of weights to the units' sums, and an
// output is a weighted sum of the units that are above 0. Every number is whole, so that every
// engine gets the same odds as the encoder.

import { openNumbers, signed } from "../coder.js";

// The contexts of the numbers in a network's text. Those of the weights follow.
const [SCALE_ROOT, SPREAD, GAP, FIRST_WEIGHT] = [1, 2, 3, 4];

/**
 * Sixteen bits that stand for a context, or for the shape of a subtree.
 * @param {number} value
 * @param {number} kind
 */
export function hash(value, kind) {
  const mixed = Math.imul(64 * value + kind + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16;
}

/**
 * codecs/neural/network.py writes the text.
 * @param {string} text
 */
export function readNetwork(text) {
  const read = openNumbers(text);
  const pairs = read();
  const inputCount = read();
  const rowCount = read();
  const uses = new Int32Array(2 * pairs);
  // Two units share each 32-bit sum, which halves the additions. Row 0 stands for none.
  const rowOf = new Uint16Array(65536);
  const inputs = new Int32Array(pairs * (inputCount + 1));
  const outputs = new Float64Array(2 * pairs * (rowCount - inputCount));
  for (let row = 1, context = 0, at = 0; row <= rowCount; row++) {
    if (row <= inputCount) rowOf[(context += read(GAP))] = row;
    const scale = read(SCALE_ROOT) ** 2;
    const spread = read(SPREAD);
    for (let unit = 0; unit < 2 * pairs; unit++) {
      const usage = ((4 * uses[unit]) / row) | 0;
      const weight = scale * signed(read(FIRST_WEIGHT + 4 * spread + usage));
      if (weight) uses[unit]++;
      if (row > inputCount) outputs[at++] = weight;
      else inputs[row * pairs + (unit >> 1)] += weight << (16 * (unit & 1));
    }
  }
  const sums = new Int32Array(pairs);
  const active = new Int32Array(2 * pairs + 1);
  const activations = new Float64Array(2 * pairs + 1);
  let activeCount = 0;

  /** A value of 0 is the usual case, and has no row. @param {number} kind @param {number} value */
  function add(kind, value) {
    let at = value && pairs * rowOf[hash(value, kind)];
    if (at) for (let pair = 0; pair < pairs; pair++) sums[pair] += inputs[at++];
  }

  /** List the units that are on. Each is written, and kept if positive, to spare a branch. */
  function activate() {
    let count = 0;
    for (let pair = 0; pair < pairs; pair++) {
      const low = (sums[pair] << 16) >> 16;
      const high = (sums[pair] - low) >> 16;
      active[count] = 2 * pair;
      activations[count] = low;
      count += -low >>> 31;
      active[count] = 2 * pair + 1;
      activations[count] = high;
      count += -high >>> 31;
    }
    activeCount = count;
  }

  /** @param {number} number */
  function output(number) {
    const row = 2 * pairs * number;
    let sum = 0;
    for (let at = activeCount; at--;) sum += activations[at] * outputs[row + active[at]];
    return sum;
  }

  return { sums, add, activate, output };
}
