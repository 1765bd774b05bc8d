/** The page of `wordkiln ruzzle --page`. While the command runs, the page reloads itself. */

import { start } from "#report/boards/picker.js";

const RELOAD_MS = 1000;

const follow = /** @type {HTMLInputElement | null} */ (document.getElementById("follow"));
if (follow) setInterval(() => follow.checked && location.reload(), RELOAD_MS);

const card = document.getElementById("picker");
if (card) {
  start(card, JSON.parse(card.querySelector("script")?.text ?? ""));
  // A reload would take away the word that is being looked for.
  card.addEventListener("focusin", () => follow && (follow.checked = false));
}
document.body.classList.add("ready");
