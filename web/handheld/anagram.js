/** Reads and plays firmware/src/games/anagram. */
import { BLANK, Game } from "#handheld/game.js";
import { GREEN, RED } from "#handheld/machine.js";
import { betweenRounds, lettersOf, revealed, spelledOut } from "#handheld/narrator.js";

/** @import { Firmware, Key, Screen } from "#handheld/game.js" */
/** @import { Machine } from "#handheld/machine.js" */
/** @import { Fact } from "#handheld/narrator.js" */

const TAKEN = ".";
const PUT_BACK_SECONDS = 0.7;
const DOUBLE_CLICK_SECONDS = 0.5;
const SECONDS_PER_PIXEL = 30 / 80;
const SECONDS_WORTH_SAYING = [5, 10, 20, 30, 60];
const MOST_ACCENTINGS = 24;

/**
 * @param {number} seconds
 * @returns {Fact}
 */
const timeLeft = (seconds) => ({
  text: "say_seconds",
  values: { number: seconds },
  change: SECONDS_WORTH_SAYING.findIndex((mark) => seconds <= mark),
  isShown: true,
});

/**
 * Each order of the letters that has those plain forms.
 * @param {string[]} letters
 * @param {string[]} forms
 * @param {(letter: string) => string} plain
 * @returns {Generator<string[]>}
 */
function* accentings(letters, forms, plain) {
  if (!forms.length) yield [];
  for (const first of new Set(letters.filter((letter) => plain(letter) === forms[0]))) {
    const others = letters.filter((_, place) => place !== letters.indexOf(first));
    for (const rest of accentings(others, forms.slice(1), plain)) yield [first, ...rest];
  }
}

export class Anagram extends Game {
  /** @type {string[]} The display hides the letters that are taken. */
  scramble = [];
  /** @type {string[]} */
  spelled = [];
  /** Whether the player has left this round's accents to the page, by typing none. */
  isTypedPlainly = true;

  /**
   * @param {Machine} machine
   * @param {Firmware} firmware
   */
  constructor(machine, firmware) {
    super(machine, firmware);
    this.look();
  }

  /** @returns {Screen} */
  read() {
    const { lcd } = this.machine;
    const [top, bottom] = lcd.rows.map((row) => row.trimEnd());
    if (lcd.cursor !== null) return this.readSpelling(lettersOf(top), lcd.cells[1], lcd.cursor);
    if (!bottom) {
      [this.scramble, this.spelled, this.isTypedPlainly] = [lettersOf(top), [], true];
      const facts = [
        { text: "say_letters", values: { letters: spelledOut(top) } },
        timeLeft(Math.ceil(lcd.barPixels * SECONDS_PER_PIXEL)),
      ];
      return this.round("thinking", facts, this.scramble.map((letter) => ({ letter })));
    }
    const [, label, percent] = bottom.match(/^(.*?) *(100|\d\d?)%/) ?? [];
    if (!percent) return { name: "title", facts: betweenRounds(bottom), word: [], keys: [] };
    const verdict = ["yes", "no"].find((key) => this.firmware.labels[key] === label) ?? "late";
    const facts = [
      { text: `say_${verdict}`, isShown: true },
      revealed(top),
      { text: "say_won", values: { number: percent } },
      ...betweenRounds(bottom),
    ];
    const keys = this.scramble.map((letter) => ({ letter }));
    return { name: "verdict", facts, word: lettersOf(top), keys, won: verdict === "yes" };
  }

  /**
   * @param {string[]} top
   * @param {string[]} bottom
   * @param {number} cursor
   */
  readSpelling(top, bottom, cursor) {
    const free = top.filter((cell) => cell !== TAKEN);
    this.spelled = bottom.slice(0, top.length - free.length);
    this.scramble = top.map((cell, place) => (cell === TAKEN ? this.scramble[place] : cell));
    const answer = this.spelled.join(", ");
    const seconds = Number(bottom.slice(this.spelled.length).join(""));
    const facts = [
      { text: "say_spelled", values: { letters: answer || this.firmware.texts.say_nothing } },
      { text: "say_letters", values: { letters: free.join(", ") }, change: 0 },
      { text: "say_cursor", values: { letter: top[cursor] }, change: [cursor, answer] },
      ...(seconds ? [timeLeft(seconds)] : []),
    ];
    return this.round("spelling", facts, this.scramble.map((letter, place) =>
      ({ letter, mark: top[place] === TAKEN ? "taken" : undefined, isOffered: place === cursor })));
  }

  /** @type {(name: string, facts: Fact[], keys: Key[]) => Screen} */
  round(name, facts, keys) {
    const word = keys.map((_, place) => this.spelled[place] ?? BLANK);
    return { name, facts, word, keys, inRound: true, timed: true };
  }

  /**
   * @param {string} typed
   * @returns {boolean} Whether it could be played.
   */
  type(typed) {
    const { keys, inRound } = this.screen;
    const free = keys.filter((key) => !key.mark);
    const key = this.meantBy(typed, free);
    if (!inRound || !key) return false;
    this.isTypedPlainly &&= this.lower(typed) === this.plain(typed);
    if (free.length === 1 && this.isTypedPlainly) this.spell(this.accented([...this.spelled, key.letter]));
    else this.take(keys.indexOf(key));
    return true;
  }

  /** @param {number} place Among the keys. */
  choose(place) {
    if (!this.screen.inRound || this.screen.keys[place].mark) return;
    this.isTypedPlainly = false;
    this.take(place);
  }

  /** Puts the last letter back. */
  goBack() {
    this.keep(this.spelled.length - 1);
  }

  /** @param {number} count Of the letters spelled. The rest go back. */
  keep(count) {
    if (this.screen.name !== "spelling") return;
    for (let left = this.spelled.length; left > Math.max(0, count); left--) {
      this.machine.withClockHeld(() => this.machine.press(GREEN, PUT_BACK_SECONDS));
    }
  }

  /** @param {number} place */
  take(place) {
    const { machine } = this;
    if (this.screen.name === "thinking") {
      machine.run(Math.max(0, DOUBLE_CLICK_SECONDS - machine.clockSeconds));
      machine.withClockHeld(() => machine.press(RED));
    }
    machine.withClockHeld(() => {
      // With nothing to put back, this only tells the chip that no double click follows.
      if (!this.spelled.length) machine.press(GREEN, PUT_BACK_SECONDS);
      this.pressUntil(RED, () => !this.screen.inRound || machine.lcd.cursor === place);
      machine.press(GREEN);
    });
  }

  /** @param {string[]} answer */
  spell(answer) {
    const agreed = answer.findIndex((letter, place) => letter !== this.spelled[place]);
    this.keep(agreed);
    for (const letter of answer.slice(agreed)) {
      const place = this.screen.keys.findIndex((key) => key.letter === letter && !key.mark);
      if (this.screen.inRound) this.take(place);
    }
  }

  /**
   * Typing "pajaro" does not say which A is Á, so each way is tried on a copy of the chip.
   * @param {string[]} answer
   */
  accented(answer) {
    const ways = [];
    for (const way of accentings(answer, answer.map(this.plain), this.plain)) {
      if (ways.push(way) === MOST_ACCENTINGS) break;
    }
    /** @param {string[]} way */
    const wins = (way) => {
      const trial = new Anagram(this.machine.copy(), this.firmware);
      trial.spell(way);
      return trial.screen.won;
    };
    return (ways.length > 1 && ways.find(wins)) || answer;
  }
}
