/** Finding, making and changing elements. */

/** @typedef {HTMLElementTagNameMap & { svg: SVGSVGElement } & Record<string, HTMLElement>} ByTag */

/** @type {<S extends string>(selector: S, within?: Element) => ByTag[S]} For what must be there. */
export const find = (selector, within) => /** @type {any} */ ((within ?? document).querySelector(selector));

/** @type {<S extends string>(selector: S, within?: Element) => ByTag[S][]} */
export const findAll = (selector, within) => /** @type {any} */ ([...(within ?? document).querySelectorAll(selector)]);

/** An input or a select. @param {string} selector */
export const field = (selector) => /** @type {HTMLInputElement} */ (find(selector));

/** @type {<T extends string>(tag: T, properties: Partial<ByTag[T]>, ...children: (Node | string)[]) => ByTag[T]} */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return /** @type {any} */ (Object.assign(made, properties));
}

/**
 * Leaves the page alone when nothing has changed, so it can be called at every refresh.
 * @param {string} selector
 * @param {string | number} value
 */
export function setText(selector, value) {
  const text = value.toLocaleString("en");
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
