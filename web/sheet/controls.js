/** Joins a puzzle's tiles, entry and buttons to its game. */

import { find } from "#common/dom.js";
import { followArrows, followPointer } from "#sheet/gestures.js";

/**
 * @param {import("#sheet/game.js").Game} game
 * @param {() => void} goOn Moves to the next puzzle.
 */
export function connect(game, goOn) {
  const { section, input } = game.view;
  const area = find(".tiles", section);
  followArrows(area, game.puzzle.tiles);
  followPointer(area, game.puzzle.tiles, game, Boolean(game.rules.drag));

  /** @type {(selector: string, action: (event: Event) => void) => void} */
  const onClick = (selector, action) => section.querySelector(selector)?.addEventListener("click", action);
  onClick(".check", () => game.submit());
  onClick(".erase", () => game.erase());
  onClick(".hint", () => game.hint());
  onClick(".enlarge", () => (find(".enlarge", section).ariaPressed = String(section.classList.toggle("enlarged"))));
  section.addEventListener("keydown", (event) => event.key === "Escape" && game.pick([]));
  if (!input) return;

  input.addEventListener("input", () => game.type(input.value));
  input.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    if (game.isOver) goOn();
    else game.submit();
  });
  // After the mouse, Enter should check the word, and not press the tile again. A finger wants no keyboard.
  area.addEventListener("pointerup", (event) => event.pointerType === "mouse" && input.focus({ preventScroll: true }));
  area.addEventListener("keydown", (event) => {
    if (event.key === "Backspace") game.erase();
    else if (/^\p{L}$|^Dead$/u.test(event.key) && !event.ctrlKey && !event.metaKey) input.focus();
  });
}
