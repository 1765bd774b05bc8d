/** Puts the game into sentences, for a screen reader. */

import { element, find, setText } from "#common/dom.js";
import { fill } from "#common/wording.js";

/**
 * @typedef {object} Fact
 * @property {string} text The key of its sentence among the page's texts.
 * @property {Record<string, unknown>} [values] For the sentence's placeholders.
 * @property {unknown} [change] It is said again when this changes, or else when its sentence does.
 * @property {boolean} [isShown] Whether the page also has it in writing.
 */

/** @typedef {Record<string, string>} Words By their keys in the language file. */

/** @param {string} text One for each cell, since a mark stays with its letter. */
export const lettersOf = (text) => text.match(/\P{M}\p{M}*/gu) ?? [];

/** @param {string} text Commas make a voice name each letter, and not pronounce the whole. */
export const spelledOut = (text) => lettersOf(text).join(", ");

/** @param {string} capitals A voice may take them for an abbreviation. */
export function inLowerCase(capitals) {
  const hasDotlessI = document.documentElement.lang.startsWith("tr") || capitals.includes("İ");
  return capitals.toLocaleLowerCase(hasDotlessI ? "tr" : "en");
}

/**
 * @param {string} word
 * @returns {Fact}
 */
export const revealed = (word) =>
  ({ text: "say_word", values: { word: inLowerCase(word), letters: spelledOut(word) } });

/**
 * @param {string} bottom The row between rounds, which ends in the best streak in every game.
 * @returns {Fact[]}
 */
export const betweenRounds = (bottom) => [
  { text: "say_best", values: { number: Number(bottom.match(/\d*$/)) } },
  { text: "say_start" },
];

/** @type {Set<string>} */
let said = new Set();

/**
 * #state holds all that is true now, to be read at will. #news, a live region, gets what has changed.
 * @param {string} name The screen's.
 * @param {Fact[]} facts
 * @param {Words} texts
 */
export function tell(name, facts, texts) {
  const sentences = new Map(facts.map(({ text, values = {}, change }) => {
    const sentence = fill(texts[text], values);
    return [[name, text, change ?? sentence].join(), sentence];
  }));
  setText("#state", [...sentences.values()].join(" "));
  const fresh = [...sentences].filter(([key]) => !said.has(key)).map(([, sentence]) => sentence);
  said = new Set(sentences.keys());
  // A new element is announced even if its words are those of the last.
  if (fresh.length) find("#news").replaceChildren(element("p", {}, fresh.join(" ")));
}

export const forgetWhatWasSaid = () => said.clear();
