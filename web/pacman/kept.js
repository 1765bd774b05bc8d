/** A value that the browser keeps between visits, where it allows that. @template T */
export class Kept {
  /**
   * @param {string} name
   * @param {T} fallback Also stands in for a stored value of another type.
   */
  constructor(name, fallback) {
    this.key = `wordkiln-pacman-${name}`;
    /** @type {T} */
    this.value = fallback;
    try {
      const stored = JSON.parse(localStorage.getItem(this.key) ?? "");
      if (typeof stored === typeof fallback) this.value = stored;
    } catch {
      // Nothing is kept yet.
    }
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // It lasts until the page is closed.
    }
  }
}
