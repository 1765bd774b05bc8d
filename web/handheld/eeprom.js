import avr8js from "avr8js";

const EEPROM_BYTES = 1024;

const ERASED = 0xff;
const KEY_OF_FIRST_RELEASE = /^wordkiln-[0-9a-f]{16}$/;

/**
 * @param {string} key
 * @returns {number[] | null}
 */
function stored(key) {
  return JSON.parse(localStorage.getItem(key) ?? "null");
}

/**
 * Version 0.1.0 kept a copy under the hash of each hex, and an upgrade can change the hex.
 * A new hex takes over the most written of those copies, as it would on a chip that is reflashed.
 * @param {string} firmwareId
 */
function inherited(firmwareId) {
  /** @param {number[]} copy */
  const written = (copy) => copy.filter((byte) => byte !== ERASED).length;
  const copies = Object.keys(localStorage)
    .filter((key) => KEY_OF_FIRST_RELEASE.test(key))
    .map((key) => stored(key) ?? []);
  return stored(`wordkiln-${firmwareId}`) ?? copies.sort((a, b) => written(b) - written(a))[0];
}

/** The EEPROM, kept in the browser for one hex, where the browser allows it. */
export class KeptEeprom extends avr8js.EEPROMMemoryBackend {
  /** @param {string} firmwareId */
  constructor(firmwareId) {
    super(EEPROM_BYTES);
    this.key = `wordkiln:${firmwareId}`;
    try {
      this.memory.set(stored(this.key) ?? inherited(firmwareId) ?? []);
    } catch {
      // It starts erased.
    }
  }

  /**
   * @param {number} address
   * @param {number} value
   */
  writeMemory(address, value) {
    super.writeMemory(address, value);
    try {
      localStorage.setItem(this.key, JSON.stringify([...this.memory]));
    } catch {
      // It lasts until the page is closed.
    }
  }
}
