/** Reads the screens of firmware/src/games/anagram. */
import { betweenRounds, lettersOf, revealed, spelledOut } from "#handheld/narrator.js";

/** @import { Fact, Screen, Words } from "#handheld/narrator.js" */

const TAKEN = ".";
const PUT_BACK_SECONDS = 0.7;
const SECONDS_PER_PIXEL = 30 / 80;
const SECONDS_WORTH_SAYING = [5, 10, 20, 30, 60];

/**
 * @param {number} seconds
 * @returns {Fact}
 */
const timeLeft = (seconds) => ({
  text: "say_seconds",
  values: { number: seconds },
  change: SECONDS_WORTH_SAYING.findIndex((mark) => seconds <= mark),
});

/**
 * @param {string} top
 * @param {string} bottom
 * @param {number} cursor
 * @param {Words} texts
 * @returns {Fact[]}
 */
function spelling(top, bottom, cursor, texts) {
  const answer = bottom.replace(/ *\d*$/, "");
  const seconds = Number(bottom.match(/\d*$/));
  return [
    { text: "say_spelled", values: { letters: spelledOut(answer) || texts.say_nothing } },
    { text: "say_letters", values: { letters: spelledOut(top.replaceAll(TAKEN, "")) }, change: 0 },
    { text: "say_cursor", values: { letter: lettersOf(top)[cursor] }, change: [cursor, answer] },
    ...(seconds ? [timeLeft(seconds)] : []),
  ];
}

/**
 * @param {import("#handheld/lcd.js").Lcd} lcd
 * @param {Words} labels The display's own words.
 * @param {Words} texts
 * @returns {Screen}
 */
export function readAnagram(lcd, labels, texts) {
  const [top, bottom] = lcd.rows.map((row) => row.trimEnd());
  if (lcd.cursor !== null) {
    const facts = spelling(top, bottom, lcd.cursor, texts);
    return { name: "spelling", timed: true, holdSeconds: PUT_BACK_SECONDS, facts };
  }
  if (!bottom) {
    const facts = [
      { text: "say_letters", values: { letters: spelledOut(top) } },
      timeLeft(Math.ceil(lcd.barPixels * SECONDS_PER_PIXEL)),
    ];
    return { name: "thinking", timed: true, facts };
  }
  const [, label, percent] = bottom.match(/^(.*?) *(100|\d\d?)%/) ?? [];
  if (!percent) return { name: "title", facts: betweenRounds(bottom) };
  const verdict = ["yes", "no"].find((key) => labels[key] === label) ?? "late";
  const facts = [
    { text: `say_${verdict}` },
    revealed(top),
    { text: "say_won", values: { number: percent } },
    ...betweenRounds(bottom),
  ];
  return { name: "verdict", facts };
}
