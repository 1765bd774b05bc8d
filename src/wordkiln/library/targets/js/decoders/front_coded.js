/**
 * The codec `front_coded`. Each word is the letters that it adds, and then a mark that says how
 * many to drop before the next word's.
 * @param {string[]} blocks
 * @param {string} marks For dropping 0 letters, 1 letter and so on. None is in any word.
 * @returns {(block: number) => string[]}
 */
export function frontCoded(blocks, marks) {
  const drops = new Map([...marks].map((mark, drop) => [mark, drop]));
  return (block) => {
    const text = blocks[block];
    const words = [];
    for (let stem = "", from = 0, at = 0; at < text.length; at++) {
      const drop = drops.get(text[at]);
      if (drop === undefined) continue;
      const word = stem + text.slice(from, at);
      words.push(word);
      stem = word.slice(0, word.length - drop);
      from = at + 1;
    }
    return words;
  };
}
