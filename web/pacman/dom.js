/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** An input, a select or a button. @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} selector */
export const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * Leaves the page alone when nothing has changed, so it can be called at every refresh.
 * @param {string} id
 * @param {string | number} value
 */
export function show(id, value) {
  const text = typeof value === "number" ? value.toLocaleString("en") : value;
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {number} steps */
export const inSteps = (steps) => `${steps.toLocaleString("en")} ${steps === 1 ? "step" : "steps"}`;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** A value that the browser keeps between visits, where it allows that. @template T */
export class StoredValue {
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
      // Nothing is stored yet.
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
