/** Values that the browser keeps between visits, as JSON. */

/** @type {Map<string, unknown>} What the browser would not store lasts until the page is closed. */
const unsaved = new Map();

/** @type {<T>(key: string, fallback: T) => T} The fallback also stands in for a value of another type. */
export function load(key, fallback) {
  try {
    const value = unsaved.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
    return typeof value === typeof fallback ? value : fallback;
  } catch {
    return fallback;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function save(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
