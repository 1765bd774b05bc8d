// An arithmetic decoder, which reads its bits from text. codecs/coder.py writes that text.

const FIRST_CHARACTER = 35;
const SHORT_DIGITS = 36;
const BACKSLASH = 92;
const LEAST_RANGE = 1 << 29;

/**
 * Gives a function that answers the next question, when told that `yes` in `total` is its chance.
 * @param {string} text
 */
export function openCode(text) {
  let at = 0;
  let digit = 0;
  let bitsLeft = 0;
  let range = 1;
  let value = 0;
  return (/** @type {number} */ yes, /** @type {number} */ total) => {
    for (; range < LEAST_RANGE; range *= 2) {
      if (!bitsLeft) {
        // A character holds 6 or 7 bits. "!" stands for a backslash, and zeros follow the end.
        const code = text.charCodeAt(at++) || FIRST_CHARACTER;
        digit = (code < FIRST_CHARACTER ? BACKSLASH : code) - FIRST_CHARACTER;
        bitsLeft = digit < SHORT_DIGITS ? 6 : 7;
        if (digit >= SHORT_DIGITS) digit += SHORT_DIGITS;
      }
      value = 2 * value + ((digit >> --bitsLeft) & 1);
    }
    const split = ((range * yes) / total) | 0;
    if (value < split) {
      range = split;
      return true;
    }
    value -= split;
    range -= split;
    return false;
  };
}

/**
 * Gives a function that reads the next whole number, learning what is usual in each context.
 * A number plus 1 is stored as its count of further bits, in unary, and then those bits.
 * @param {string} text
 */
export function openNumbers(text) {
  const decide = openCode(text);
  /** @type {Int32Array[]} Twice the count of each answer to each question, plus 1. */
  const tallies = [];
  /** @param {Int32Array} tally @param {number} question */
  const ask = (tally, question) => {
    const answer = +decide(tally[2 * question + 1], tally[2 * question] + tally[2 * question + 1]);
    tally[2 * question + answer] += 2;
    return answer;
  };
  return (context = 0) => {
    const tally = (tallies[context] ??= new Int32Array(512).fill(1));
    let bits = 0;
    let number = 1;
    while (ask(tally, 8 * bits)) bits++;
    for (let left = bits; left--;) number = 2 * number + ask(tally, 8 * bits + Math.min(number, 7));
    return number - 1;
  };
}

/**
 * Takes 0, 1, 2, 3 and so on to 0, -1, 1, -2.
 * @param {number} number
 */
export function signed(number) {
  return (number >> 1) ^ -(number & 1);
}
