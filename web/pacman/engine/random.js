/** Seeded random numbers, so that any game can be played again. */
export class Random {
  /** @param {number} seed */
  constructor(seed) {
    this.counter = seed | 0;
  }

  /** From 0 up to but not including 1: a counter, scrambled by MurmurHash3's last step. */
  fraction() {
    let bits = (this.counter = (this.counter + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  /**
   * @template T
   * @param {readonly T[]} items
   */
  pick(items) {
    return items[Math.floor(this.fraction() * items.length)];
  }

  /**
   * @template T
   * @param {readonly T[]} items
   */
  shuffled(items) {
    return items
      .map((item) => ({ item, lot: this.fraction() }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ item }) => item);
  }
}
