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
