// The stems are words that often turn up inside others, such as "cook" in "overcooked". Where the
// end of a path through the list is the start of a stem, that hints at the next letter.

/**
 * A trie, as an item in each array for each node. Node 0 is the root, and also means "none".
 * @param {string[]} stems Sorted.
 * @param {string} alphabet
 */
export function stemTrie(stems, alphabet) {
  const letters = [0];
  const lastChild = [0];
  const elder = [0];
  const isWord = [false];

  /** @param {number} parent @param {number} letter */
  function child(parent, letter) {
    let node = lastChild[parent];
    while (node && letters[node] !== letter) node = elder[node];
    return node;
  }

  for (const stem of stems) {
    let node = 0;
    for (let at = 0; at < stem.length; at++) {
      const letter = alphabet.indexOf(stem[at]);
      if (!child(node, letter)) {
        elder.push(lastChild[node]);
        lastChild[node] = letters.push(letter) - 1;
        lastChild.push(0);
        isWord.push(false);
      }
      node = lastChild[node];
    }
    isWord[node] = true;
  }
  return { letters, lastChild, elder, isWord, child };
}
