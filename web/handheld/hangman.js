/** Reads the screens of firmware/src/games/hangman. */
import { betweenRounds, inLowerCase, lettersOf, revealed } from "#handheld/narrator.js";

/** @import { Fact, Screen, Words } from "#handheld/narrator.js" */

const HIDDEN = "_";
const OFFERED_COLUMN = 4;
const MISSES_COLUMNS = [11, 14];
const LEVELS = ["easy", "medium", "hard"];
const LEVEL_CELLS = 8;
const ONE_STEP_BACK_SECONDS = 0.48; // the first comes at 0.4, and the second at 0.576

/**
 * One for each word of a phrase, since a voice would pass over a space.
 * @param {string} top
 * @param {Words} texts
 * @returns {Fact[]}
 */
function patternFacts(top, texts) {
  return top.split(" ").map((word, place) => {
    const cells = lettersOf(word).map((letter) => (letter === HIDDEN ? texts.say_blank : letter));
    const values = { number: cells.length, letters: cells.join(", ") };
    return { text: "say_pattern", values, change: [place, top] };
  });
}

/**
 * @param {import("#handheld/lcd.js").Lcd} lcd
 * @param {Words} labels The display's own words.
 * @param {Words} texts
 * @returns {Screen}
 */
export function readHangman(lcd, labels, texts) {
  const [top, bottom] = lcd.rows.map((row) => row.trimEnd());
  const [, cells] = lcd.cells;
  if (cells[OFFERED_COLUMN - 1] === "[") {
    const misses = Number(cells.slice(...MISSES_COLUMNS).join(""));
    const facts = [
      ...patternFacts(top, texts),
      { text: "say_misses", values: { number: misses } },
      { text: "say_offer", values: { letter: cells[OFFERED_COLUMN] } },
    ];
    return { name: "round", holdSeconds: ONE_STEP_BACK_SECONDS, facts };
  }
  const start = cells.slice(0, LEVEL_CELLS).join("").trim();
  if (LEVELS.some((key) => labels[key] === start)) {
    const level = { text: "say_level", values: { level: inLowerCase(start) } };
    return { name: "level", facts: [level, ...betweenRounds(bottom)] };
  }
  const streak = Number(start.match(/\d*$/));
  const facts = [
    { text: streak ? "say_yes" : "say_hanged" },
    revealed(top),
    { text: "say_streak", values: { number: streak } },
    ...betweenRounds(bottom),
  ];
  return { name: "verdict", facts };
}
