/**
 * Returns the reader to their place after a reload, or on coming back from another page.
 * The browser does that too soon: the cards then fill up, and push the place down the page.
 */

const KEY = `wordkiln place ${location.pathname}`;

/** Call it once the page has its full height. */
export function keepPlace() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    const [address, top] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    if (visit?.type !== "navigate" && address === location.href) scrollTo({ top });
  } catch {
    return; // the reader has turned storage off
  }
  const save = () => sessionStorage.setItem(KEY, JSON.stringify([location.href, scrollY]));
  // A phone may drop a hidden page with no further event.
  for (const type of ["visibilitychange", "pagehide"]) addEventListener(type, save);
}
