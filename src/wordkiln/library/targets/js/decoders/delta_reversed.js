/**
 * The codec `delta_reversed`. A word is a number, with its last letter highest and letters counting
 * from 1. A block is the gaps between its numbers, in hexadecimal with commas between.
 * @param {string[]} blocks
 * @param {string} alphabet
 * @returns {(block: number) => string[]}
 */
export function deltaReversed(blocks, alphabet) {
  const base = BigInt(alphabet.length + 1);
  return (block) => {
    let number = 0n;
    const words = blocks[block].split(",").map((gap) => {
      number += BigInt("0x" + gap);
      let word = "";
      for (let rest = number; rest; rest /= base) word += alphabet[Number(rest % base) - 1];
      return word;
    });
    return words.sort();
  };
}
