/** What the page needs of a game: to read its screens, and to work its buttons for the player. */

import { RED } from "#handheld/machine.js";

/** @import { Fact, Words } from "#handheld/narrator.js" */
/** @import { Machine } from "#handheld/machine.js" */

/**
 * @typedef {object} Firmware As stages/firmware/page.py writes it.
 * @property {"anagram" | "hangman"} game
 * @property {import("#handheld/machine.js").Kit} kit
 * @property {string} flash In base 64.
 * @property {string} dictionary
 * @property {Words} letters By the pixels of their glyphs.
 * @property {Words} labels The display's own words.
 * @property {Words} texts
 * @property {Words} playsAs For each letter that counts as another, that one.
 * @property {string} casing The locale whose lower case the display's capitals have.
 */

/**
 * @typedef {object} Key A letter to tap.
 * @property {string} letter
 * @property {"hit" | "miss" | "taken"} [mark] None while it can be chosen.
 * @property {boolean} [isOffered] Whether green would choose it.
 */

/**
 * @typedef {object} Screen What a game reads from the display.
 * @property {string} name All the facts are said when this changes.
 * @property {Fact[]} facts
 * @property {string[]} word Its cells, with BLANK for each that is still to be found.
 * @property {Key[]} keys
 * @property {boolean} [inRound]
 * @property {boolean} [timed] Whether a clock runs against the player.
 * @property {boolean} [won] After a round.
 * @property {number} [lives]
 */

export const BLANK = "_";
// After a round, the firmware ignores the buttons for up to a second.
const DEAF_SECONDS = 1.05;
// More than any alphabet has letters.
const MOST_PRESSES = 200;

export class Game {
  /** @type {Screen} The latest that the chip has drawn. */
  screen = { name: "off", facts: [], word: [], keys: [] };
  /** @type {string[]} */
  levels = [];
  level = "";

  /**
   * @param {Machine} machine
   * @param {Firmware} firmware
   */
  constructor(machine, firmware) {
    this.machine = machine;
    this.firmware = firmware;
    machine.onScreen = () => this.look();
  }

  look() {
    this.screen = this.read();
  }

  /**
   * It is called for every screen, so `this.screen` is the one before.
   * @abstract
   * @returns {Screen}
   */
  read() {
    return this.screen;
  }

  start() {
    if (this.screen.inRound) return;
    this.waitUntilHeard();
    this.machine.press(RED);
  }

  waitUntilHeard() {
    this.machine.run(Math.max(0, DEAF_SECONDS - this.machine.clockSeconds));
  }

  /**
   * @param {number} button
   * @param {() => unknown} isThere
   */
  pressUntil(button, isThere) {
    for (let left = MOST_PRESSES; left && !isThere(); left--) this.machine.press(button);
  }

  /** @param {string} letter */
  lower = (letter) => letter.toLocaleLowerCase(this.firmware.casing).normalize();
  /** @param {string} letter As the language plays it: o for Ó in Spanish. */
  played = (letter) => this.firmware.playsAs[this.lower(letter)] ?? this.lower(letter);
  /** @param {string} letter With no mark at all, as any keyboard has it. */
  plain = (letter) => this.played(letter).normalize("NFD").replace(/\p{M}/gu, "");

  /**
   * The key that a typed letter means: that very letter, or else the nearest.
   * @param {string} typed
   * @param {Key[]} keys
   */
  meantBy(typed, keys) {
    return [this.lower, this.played, this.plain]
      .map((form) => keys.find(({ letter }) => form(letter) === form(typed)))
      .find(Boolean);
  }
}
