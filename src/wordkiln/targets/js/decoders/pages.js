// A wide alphabet, spelled in 64 symbols as codecs/layers/pages.py does, but of UTF-16 code units.

const FIRST_SYMBOL = 48;

/**
 * Gives a function from symbols to text.
 * @param {number[]} pages Each is 4 times its first code unit, plus its number of digits.
 */
export function openPages(pages) {
  return (/** @type {string} */ symbols) => {
    const units = [];
    for (let at = 0; at < symbols.length;) {
      const page = pages[symbols.charCodeAt(at++) - FIRST_SYMBOL];
      let place = 0;
      for (let left = page & 3; left--;)
        place = 64 * place + symbols.charCodeAt(at++) - FIRST_SYMBOL;
      units.push((page >> 2) + place);
    }
    return String.fromCharCode(...units);
  };
}
