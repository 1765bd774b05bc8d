import avr8js from "avr8js";

const EEPROM_BYTES = 1024;

/** The EEPROM, kept in the browser for one hex, where the browser allows it. */
export class KeptEeprom extends avr8js.EEPROMMemoryBackend {
  /** @param {string} firmwareId */
  constructor(firmwareId) {
    super(EEPROM_BYTES);
    this.key = `wordkiln-${firmwareId}`;
    try {
      this.memory.set(JSON.parse(localStorage.getItem(this.key) ?? "[]"));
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
