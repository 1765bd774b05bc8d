/**
 * The codec `raw`: a block is its words, with spaces between.
 * @param {string[]} blocks
 * @returns {(block: number) => string[]}
 */
export function raw(blocks) {
  return (block) => blocks[block].split(" ");
}
