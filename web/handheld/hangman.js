/** Reads and plays firmware/src/games/hangman. */
import { BLANK, Game } from "#handheld/game.js";
import { GREEN, Machine, RED } from "#handheld/machine.js";
import { betweenRounds, inLowerCase, lettersOf, revealed } from "#handheld/narrator.js";

/** @import { Firmware, Key, Screen } from "#handheld/game.js" */
/** @import { Fact, Words } from "#handheld/narrator.js" */

const OFFERED_COLUMN = 4;
const MISSES_COLUMNS = [11, 14];
const LEVELS = ["all", "easy", "medium", "hard"];
const LEVEL_CELLS = 8;

/**
 * One for each word of a phrase, since a voice would pass over a space.
 * @param {string} top
 * @param {Words} texts
 * @returns {Fact[]}
 */
function patternFacts(top, texts) {
  return top.split(" ").map((word, place) => {
    const cells = lettersOf(word).map((letter) => (letter === BLANK ? texts.say_blank : letter));
    const values = { number: cells.length, letters: cells.join(", ") };
    return { text: "say_pattern", values, change: [place, top] };
  });
}

/**
 * The hex's own levels and alphabet, found by going round each on a spare chip.
 * @param {Firmware} firmware
 */
function explore(firmware) {
  const machine = new Machine(firmware);
  const bottom = () => machine.lcd.cells[1];
  /** @type {(button: number, read: () => string) => string[]} */
  const ring = (button, read) => {
    const seen = new Set();
    for (; !seen.has(read()); machine.press(button)) seen.add(read());
    return [...seen];
  };
  const levels = ring(GREEN, () => bottom().slice(0, LEVEL_CELLS).join("").trim());
  machine.press(RED);
  return { levels, alphabet: ring(RED, () => bottom()[OFFERED_COLUMN]) };
}

export class Hangman extends Game {
  /** @type {Map<string, Key["mark"]>} This round's guesses. */
  marks = new Map();
  offered = "";

  /**
   * @param {Machine} machine
   * @param {Firmware} firmware
   */
  constructor(machine, firmware) {
    super(machine, firmware);
    const { levels, alphabet } = explore(firmware);
    this.levels = levels;
    this.alphabet = alphabet;
    this.look();
  }

  /** @returns {Screen} */
  read() {
    const before = this.screen;
    const screen = this.readDisplay();
    // Every guess shows in the word or in the lives, whichever way the buttons were pressed.
    if (!before.inRound) {
      if (screen.name !== "verdict") this.marks.clear();
    } else if (screen.lives !== before.lives || screen.word.join() !== before.word.join()) {
      this.marks.set(this.offered, screen.won || screen.lives === before.lives ? "hit" : "miss");
    }
    this.offered = screen.inRound ? this.machine.lcd.cells[1][OFFERED_COLUMN] : "";
    const keys = this.alphabet.map((letter) =>
      ({ letter, mark: this.marks.get(letter), isOffered: letter === this.offered }));
    return { ...screen, keys };
  }

  /** @returns {Omit<Screen, "keys">} */
  readDisplay() {
    const { labels, texts } = this.firmware;
    const [top, bottom] = this.machine.lcd.rows.map((row) => row.trimEnd());
    const [, cells] = this.machine.lcd.cells;
    if (cells[OFFERED_COLUMN - 1] === ">") {
      const lives = Number(cells.slice(...MISSES_COLUMNS).join(""));
      const facts = [
        ...patternFacts(top, texts),
        { text: "say_misses", values: { number: lives }, isShown: true },
        { text: "say_offer", values: { letter: cells[OFFERED_COLUMN] } },
      ];
      return { name: "round", inRound: true, facts, word: lettersOf(top), lives };
    }
    const start = cells.slice(0, LEVEL_CELLS).join("").trim();
    if (LEVELS.some((key) => labels[key] === start)) {
      this.level = start;
      const level = { text: "say_level", values: { level: inLowerCase(start) } };
      return { name: "level", facts: [level, ...betweenRounds(bottom)], word: [] };
    }
    const streak = Number(start.match(/\d*$/));
    const facts = [
      { text: streak ? "say_yes" : "say_hanged", isShown: true },
      revealed(top),
      { text: "say_streak", values: { number: streak } },
      ...betweenRounds(bottom),
    ];
    return { name: "verdict", facts, word: lettersOf(top), won: streak > 0 };
  }

  /**
   * A letter that has been guessed stays itself, or a second N would guess Ñ.
   * @param {string} typed
   * @returns {boolean} Whether it could be played.
   */
  type(typed) {
    const { keys } = this.screen;
    const key = this.meantBy(typed, keys);
    return !!key && this.choose(keys.indexOf(key));
  }

  /** @param {number} place Among the keys. */
  choose(place) {
    const key = this.screen.keys[place];
    if (!this.screen.inRound || key.mark) return false;
    this.offer(key.letter);
    this.machine.press(GREEN);
    return true;
  }

  /** Offers the previous letter. */
  goBack() {
    const ring = this.screen.keys.filter((key) => !key.mark);
    const previous = ring.at(ring.findIndex((key) => key.isOffered) - 1);
    if (this.screen.inRound && previous) this.offer(previous.letter);
  }

  /**
   * It always presses red, which wakes the chip and tells it that no double tap follows.
   * @param {string} letter
   */
  offer(letter) {
    this.machine.press(RED);
    this.pressUntil(RED, () => this.offered === letter);
  }

  /** @param {string} level */
  chooseLevel(level) {
    if (this.screen.inRound) return;
    this.waitUntilHeard();
    this.pressUntil(GREEN, () => this.level === level);
  }
}
