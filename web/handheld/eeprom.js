import { load, save } from "#common/storage.js";

const ERASED = 0xff;
const KEY_OF_FIRST_RELEASE = /^wordkiln-[0-9a-f]{16}$/;
const [REACHED, LONGEST_STREAK] = [0xc5, 255]; // as in firmware/src/common/record.c
const FIRST_ADDRESSES = { anagram: 0, hangman: 256 };

/** @param {number[]} copy Of a game's bytes. Version 0.1.0 stored a whole EEPROM so. */
function streakIn(copy) {
  let streak = 0;
  while (Array.isArray(copy) && streak < LONGEST_STREAK && copy[streak] === REACHED) streak++;
  return streak;
}

/** That version kept a copy under the hash of each hex, which does not tell whose words it had. */
function bestStreakOfFirstRelease() {
  try {
    const keys = Object.keys(localStorage).filter((key) => KEY_OF_FIRST_RELEASE.test(key));
    return Math.max(0, ...keys.map((key) => streakIn(load(key, []))));
  } catch {
    return 0;
  }
}

/**
 * The EEPROM of one dictionary's chip, which outlasts a new hex as a real one does.
 * Each byte has a key of its own and is read afresh, so no tab can undo what another wrote.
 */
export class StoredEeprom {
  /** @param {string} dictionary */
  constructor(dictionary) {
    this.prefix = `wordkiln/eeprom/${dictionary}/`;
    const inherited = bestStreakOfFirstRelease();
    for (let address = 0; address < inherited; address++) this.writeMemory(address, REACHED);
  }

  /** @param {keyof FIRST_ADDRESSES} game */
  bestStreak(game) {
    return streakIn(Array.from({ length: LONGEST_STREAK }, (_, at) => this.readMemory(FIRST_ADDRESSES[game] + at)));
  }

  /** @param {number} address */
  readMemory(address) {
    const byte = load(this.prefix + address, ERASED);
    return byte === (byte & 0xff) ? byte : ERASED;
  }

  /** The firmware erases only as the first half of a write, which another tab must not see. */
  eraseMemory() {}

  /**
   * @param {number} address
   * @param {number} byte
   */
  writeMemory(address, byte) {
    save(this.prefix + address, byte);
  }
}
