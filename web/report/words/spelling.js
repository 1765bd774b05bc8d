/** Case, accents, marks and patterns, as in src/wordkiln/words/{letters,phrases,language}.py and queries/spelling.py. */

/**
 * @typedef {object} Spelling
 * @property {string} language
 * @property {boolean} hasDotlessI
 * @property {string} letters Those that the dictionary's words have.
 * @property {Record<string, string>} playsAs
 * @property {Record<string, string>} longLetters Such as Welsh ll, each with a character for it.
 * @property {string} marks What a word may have that is never played, such as a hyphen.
 * @property {Record<string, string>} plainMarks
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
 * With plain apostrophes, and single spaces and hyphens.
 * @param {string} text
 * @param {Spelling} spelling
 */
export function tidy(text, { letters, plainMarks }) {
  const plain = text.replace(/[^ -_a-~]/gu, (each) => (letters.includes(each) ? each : (plainMarks[each] ?? each)));
  return plain.replace(/\s+/g, " ").replace(/-+/g, "-");
}

/**
 * Replaces each key of a table by its value, from the left and the longest first.
 * @param {Record<string, string>} table Its keys are letters and marks.
 * @param {string} characters All that a text may have. Most tables then have nothing to do.
 * @returns {(text: string) => string}
 */
function replacer(table, characters) {
  const keys = Object.keys(table).filter((key) => key.length > 1 || characters.includes(key));
  keys.sort((a, b) => b.length - a.length);
  const any = new RegExp(keys.join("|"), "gu");
  return (text) => (keys.length ? text.replace(any, (key) => table[key]) : text);
}

/**
 * Writes what was typed, or any of the dictionary's words, as it is played: with one character to
 * a letter, and with no marks but `kept`.
 * @param {string} typed
 * @param {Spelling} spelling
 * @returns {(word: string) => string}
 */
export function inPlay(typed, { letters, playsAs, longLetters, marks }, kept = "") {
  const unplayed = [...marks].filter((mark) => !kept.includes(mark)).map((mark) => [mark, ""]);
  const asPlayed = replacer(playsAs, letters + typed);
  const joined = replacer({ ...longLetters, ...Object.fromEntries(unplayed) }, letters + typed);
  return (word) => joined(asPlayed(word));
}

/**
 * A test for words. `?`, `_` and `.` are any one letter, and `*` is any number. A word's spaces
 * never count, and its hyphens and apostrophes only if the pattern has one.
 * @param {string} typed
 * @param {Spelling} spelling
 * @returns {(word: string) => boolean}
 */
export function matcher(typed, spelling) {
  const known = [spelling.letters, ...Object.entries(spelling.playsAs).flat()].join("");
  const text = fold(tidy(lower(typed, spelling), spelling), known, spelling).replaceAll(",", " ");
  const played = inPlay(text, spelling, text.replaceAll(" ", ""));
  /** @param {string} letter */
  const source = (letter) => ("?_.".includes(letter) ? "." : `\\u{${letter.codePointAt(0)?.toString(16)}}`);
  const [first, ...rest] = played(text).split(/\*+/).map((piece) => [...piece].map(source).join(""));
  const last = rest.length ? `.*${rest.pop()}` : "";
  // A lookahead is never gone back into, so many stars cannot take long.
  const middle = rest.map((piece, index) => `(?=(.*?${piece}))\\${index + 1}`).join("");
  const pattern = new RegExp(`^${first}${middle}${last}$`, "u");
  return (word) => pattern.test(played(word));
}
