/** Why a word is in a dictionary or not: the steps and sentences of `wordkiln words --why`. */

import { capitalised, fill, grouped } from "#common/wording.js";
import { loadDictionary, memoized, unpackColumns } from "#report/words/dictionary.js";
import { lookUp, unpackTexts, unpackValues, valueAt } from "#report/words/packing.js";
import { NOT_ASCII, fold, inPlay, lower, tidy, unquoted } from "#report/words/spelling.js";

/**
 * @typedef {import("#report/words/dictionary.js").Dictionary} Dictionary
 * @typedef {{ text: string, row?: number, more?: string }} Answer `row` is that of a word that is in.
 */

const missingFrom = memoized((name) => lookUp(`missing/${name}`));

const droppedFrom = memoized(async (name) => {
  const { entries: packed, sources, reasons, remedies, lineSteps } = missingFrom(name).dropped;
  const { spelling } = await loadDictionary({ dictionary: name });
  const entries = await unpackTexts(packed);
  const lowered = lower(entries.join("\n"), spelling).split("\n");
  return { entries, lowered, columns: await unpackColumns({ sources, reasons, remedies, lineSteps }) };
});

const textsOf = memoized(unpackTexts);

const index = memoized(async (key) => {
  const { words, lists } = lookUp(key);
  return { words: await unpackTexts(words), lists: await unpackValues(lists) };
});

/**
 * @param {string} typed
 * @param {Dictionary} dictionary
 * @returns {Promise<Answer>}
 */
export async function explain(typed, dictionary) {
  const { name, words, total, columns, spelling } = dictionary;
  const { sentences, faults, remedies, dropped, unread } = missingFrom(name);
  const word = lower(typed, spelling);
  const bare = unquoted(typed);
  if (bare && bare !== typed && !words.includes(word) && !(await droppedEntry(word, dictionary))) {
    return explain(bare, dictionary);
  }

  /** @param {number} row */
  const included = (row) => {
    const [size, source, unfair] = ["scowl_size", "source", "unfair"].map((each) => valueAt(columns[each], row));
    const verdict = words[row] === word ? sentences.included : sentences.respelled;
    const template = `${verdict} ${size ? sentences.from_scowl : sentences.from_source}`;
    const text = fill(template, { word, name, size, source, spelling: words[row] });
    return { row, text: unfair ? `${text} ${capitalised(faults[`unfair_${unfair}`])}.` : text };
  };
  /**
   * @param {string} cause
   * @param {string} [reason]
   */
  const excluded = async (cause, reason) => {
    const next = (await filtersAgainst(word, dictionary)).filter((other) => other !== reason);
    return {
      text: `${fill(sentences.missing, { typed, name })} ${cause}`,
      more: next.map((other) => `Besides, ${faults[other]}. ${remedies[other]}`).join(" "),
    };
  };
  const overLimit = {
    text: `${name} is too large for this page to know about ${typed}.`,
    more: `Ask with \`wordkiln words --dictionary ${name} --why WORD\`.`,
  };

  for (const form of new Set([word, fold(tidy(word, spelling), spelling.letters, spelling)])) {
    if (words.includes(form)) return included(words.indexOf(form));
    if (words.length < total) return overLimit;
    const entry = await droppedEntry(form, dictionary);
    if (entry) {
      const cause = fill(sentences.dropped, { ...entry, fault: faults[entry.reason] });
      return excluded(`${cause} ${entry.remedy}`, entry.reason);
    }
  }
  if (!dropped.isWhole) return overLimit;
  if (!columns.scowl_size.values.some(Boolean)) return excluded(`${sentences.unlisted} ${remedies.unlisted}`);
  const scowl = await index("scowl");
  const place = scowl.words.indexOf(fold(word, "", spelling));
  if (place < 0) return excluded(`${sentences.not_in_scowl} ${remedies.unlisted}`);
  return excluded((await textsOf(unread))[scowl.lists.places[place]]);
}

/**
 * The first entry that spells the word, or else the first that would without its accents.
 * @param {string} word
 * @param {Dictionary} dictionary
 */
async function droppedEntry(word, { name, spelling }) {
  const { entries, lowered, columns: { sources, reasons, remedies, lineSteps } } = await droppedFrom(name);
  let row = lowered.indexOf(word);
  if (row < 0) {
    row = entries.findIndex((entry, at) => entry.search(NOT_ASCII) >= 0 && fold(lowered[at], word, spelling) === word);
  }
  if (row < 0) return null;
  let line = 0;
  for (let before = 0; before <= row; before++) line += Number(valueAt(lineSteps, before));
  const [source, reason, remedy] = [sources, reasons, remedies].map((column) => String(valueAt(column, row)));
  return { entry: entries[row], source, reason, remedy, line: grouped(line) };
}

/**
 * The filters that would drop the word even with the first obstacle gone.
 * @param {string} word
 * @param {Dictionary} dictionary
 */
async function filtersAgainst(word, { name, spelling }) {
  const { shortest, longest, blockedWords, blockedStems } = missingFrom(name).filter;
  const [words, stems] = await Promise.all([blockedWords, blockedStems].map((packed) => textsOf(packed)));
  const { length } = [...inPlay(word, spelling)(word)];
  /** @param {string} part */
  const isBlocked = (part) => words.includes(part) || stems.some((stem) => part.startsWith(stem));
  const applies = {
    too_short: length < shortest,
    too_long: length > longest,
    blocklist: [word, ...word.split(/[ '-]/)].some(isBlocked),
  };
  return Object.entries(applies).flatMap(([reason, does]) => (does ? [reason] : []));
}
