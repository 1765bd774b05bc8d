/** Case, accents and patterns, as in src/wordkiln/words/letters.py and queries/search.py. */

/**
 * @typedef {object} Spelling
 * @property {string} language
 * @property {boolean} hasDotlessI
 * @property {string} letters Those that the dictionary's words have.
 * @property {Record<string, string>} playsAs
 * @property {Record<string, string>} plainForms
 * @property {string} accents
 */

export const NOT_ASCII = /[^ -~]/gu;
const PUNCTUATION = /[\s\p{Terminal_Punctuation}"“”„«»‹›「」()[\]¡¿…]+/u.source;
const AROUND_A_WORD = new RegExp(`^${PUNCTUATION}|${PUNCTUATION}$`, "gu");

/**
 * @param {string} text
 * @param {Spelling} spelling
 */
export function lower(text, { hasDotlessI }) {
  const composed = hasDotlessI ? text.normalize().replaceAll("I", "ı") : text.normalize();
  return composed.replaceAll("İ", "i").replaceAll("’", "'").toLowerCase().normalize();
}

/**
 * A word as it is pasted from a sentence, without the quotes and stops around it.
 * An apostrophe at just one end is part of the word, as in 'tis.
 * @param {string} text
 */
export function unquoted(text) {
  return text.replace(/^['‘’‚](.+)['‘’]$/u, "$1").replace(AROUND_A_WORD, "");
}

/**
 * Writes each letter but those of `kept` in its plain form: é as e, ß as ss.
 * @param {string} word
 * @param {string} kept
 * @param {Spelling} spelling
 */
export function fold(word, kept, { plainForms, accents }) {
  return word.replace(NOT_ASCII, (letter) => {
    if (kept.includes(letter)) return letter;
    const parts = [...letter.normalize("NFKD").toLowerCase()];
    return parts.map((part) => (accents.includes(part) ? "" : (plainForms[part] ?? part))).join("");
  });
}

/**
 * A test for words. `?`, `_` and `.` are any one letter, and `*` is any number.
 * @param {string} typed
 * @param {Spelling} spelling
 * @returns {(word: string) => boolean}
 */
export function matcher(typed, spelling) {
  const { playsAs } = spelling;
  /** @param {string} letter */
  const source = (letter) => {
    if ("?_.".includes(letter)) return ".";
    const played = playsAs[letter] ?? letter;
    const alike = [played, ...Object.keys(playsAs).filter((other) => playsAs[other] === played)];
    return `[${alike.map((each) => `\\u{${each.codePointAt(0)?.toString(16)}}`).join("")}]`;
  };
  const known = [spelling.letters, ...Object.entries(playsAs).flat()].join("");
  const pieces = fold(lower(typed, spelling), known, spelling).replace(/[\s,]/g, "").split(/\*+/);
  const [first, ...rest] = pieces.map((piece) => [...piece].map(source).join(""));
  const last = rest.length ? `.*${rest.pop()}` : "";
  // A lookahead is never gone back into, so many stars cannot take long.
  const middle = rest.map((piece, index) => `(?=(.*?${piece}))\\${index + 1}`).join("");
  const pattern = new RegExp(`^${first}${middle}${last}$`, "u");
  return (word) => pattern.test(word);
}
