/** Which of a dictionary's words meet a reader's conditions, and in what order. */

import { matcher } from "#report/words/spelling.js";

/**
 * @typedef {import("#report/words/dictionary.js").Dictionary} Dictionary
 * @typedef {import("#report/words/packing.js").Value} Value
 * @typedef {Record<string, (value: Value) => boolean>} Conditions A test for each of some columns.
 */

/**
 * All rows, by `mean_misses:-1` or the like. Ties keep the dictionary's order, and nulls go last.
 * @param {Dictionary} dictionary
 * @param {string} order
 */
export function sortedRows({ words, columns, spelling }, order) {
  const [name, direction] = order.split(":");
  const rows = words.map((_, row) => row);
  if (name === "word") {
    if (!/^[a-z]*$/.test(spelling.letters)) {
      const { compare } = new Intl.Collator(/^[a-z]{2,3}$/.test(spelling.language) ? spelling.language : "en");
      rows.sort((a, b) => compare(words[a], words[b]));
    }
    return direction === "1" ? rows : rows.reverse();
  }
  const { values, places } = columns[name];
  const buckets = values.map(() => /** @type {number[]} */ ([]));
  for (const row of rows) buckets[places[row]].push(row);
  const nulls = values[0] === null ? buckets.splice(0, 1) : [];
  return [...(direction === "1" ? buckets : buckets.reverse()), ...nulls].flat();
}

/**
 * @param {Dictionary} dictionary
 * @param {number[]} rows
 * @param {Conditions} conditions
 * @param {string} pattern
 */
export function rowsMeeting({ words, columns, spelling }, rows, conditions, pattern = "") {
  for (const [name, test] of Object.entries(conditions)) {
    const { values, places } = columns[name];
    const passes = values.map(test);
    if (passes.includes(false)) rows = rows.filter((row) => passes[places[row]]);
  }
  if (!pattern.trim()) return rows;
  const matches = matcher(pattern, spelling);
  return rows.filter((row) => matches(words[row]));
}
