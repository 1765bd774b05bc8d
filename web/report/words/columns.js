/** The columns of the table of words: what they are called, and how they are shown and saved. */

import { valueAt } from "#report/words/packing.js";

/**
 * @typedef {import("#report/words/dictionary.js").Dictionary} Dictionary
 * @typedef {object} Heading
 * @property {string} title
 * @property {(value: number) => string} [format]
 * @property {boolean} [isPercentage]
 * @property {Record<string, 1 | -1>} [orders] Its two orders by name, the likelier first.
 */

/** @type {Record<string, Heading>} */
export const COLUMNS = {
  word: { title: "Word", orders: { "A to Z": 1, "Z to A": -1 } },
  tier: { title: "Difficulty" },
  mean_misses: { title: "Misses", format: (mean) => mean.toFixed(1), orders: { Hardest: -1, Easiest: 1 } },
  familiarity: { title: "How familiar" },
  length: { title: "Letters", orders: { Shortest: 1, Longest: -1 } },
  tier_in_length: { title: "For its length" },
  win_rate: {
    title: "Wins",
    format: (share) => `${(100 * share).toFixed(1)}%`,
    isPercentage: true,
    orders: { "Fewest wins": 1, "Most wins": -1 },
  },
  score: { title: "Score", format: (score) => score.toFixed(2), orders: { "Highest score": -1, "Lowest score": 1 } },
  zipf: { title: "Zipf", format: (zipf) => zipf.toFixed(2), orders: { Commonest: -1, Rarest: 1 } },
  scowl_size: { title: "SCOWL size", orders: { "Smallest size": 1, "Largest size": -1 } },
  unfair: { title: "Why unfair" },
};

/**
 * The names of those that the dictionary has anything in.
 * @param {Dictionary} dictionary
 */
export function columnsOf({ columns }) {
  return Object.keys(COLUMNS).filter((name) => name === "word" || columns[name]?.values.some((value) => value !== null));
}

/**
 * @param {Dictionary} dictionary
 * @param {string} name
 * @param {number} row
 */
function cellValue({ words, columns }, name, row) {
  return name === "word" ? words[row] : valueAt(columns[name], row);
}

/**
 * @param {Dictionary} dictionary
 * @param {string} name
 * @param {number} row
 */
export function cellText(dictionary, name, row) {
  const value = cellValue(dictionary, name, row);
  return value === null ? "" : (COLUMNS[name].format ?? String)(/** @type {number} */ (value));
}

/**
 * For a spreadsheet. A number keeps all its digits, but a percentage is as the table shows it.
 * @param {Dictionary} dictionary
 * @param {string} name
 * @param {number} row
 */
export function savedValue(dictionary, name, row) {
  return (COLUMNS[name].isPercentage ? cellText : cellValue)(dictionary, name, row);
}
