/** Letters, Backspace and Enter, wherever the focus is. */

import { field } from "#common/dom.js";
import { lettersOf } from "#handheld/narrator.js";

/**
 * An accent that takes two keys is composed only in a text field, so there is a hidden one.
 * @param {{ letter: (letter: string) => void, backspace: () => void, enter: () => void }} on
 */
export function listenForTyping(on) {
  const typed = field("#typed");
  let followsDeadKey = false;

  function emptyField() {
    const text = typed.value.normalize();
    typed.value = "";
    lettersOf(text).forEach(on.letter);
  }
  typed.addEventListener("compositionend", emptyField);
  typed.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || emptyField());

  addEventListener("keydown", (event) => {
    const { key, target, repeat } = event;
    if (event.isComposing || event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const isOnControl = target instanceof Element && target.matches("button, summary");
    if (key === "Backspace") {
      event.preventDefault();
      on.backspace();
    } else if (key === "Enter" && !isOnControl && !event.defaultPrevented) {
      event.preventDefault();
      if (!repeat) on.enter();
    } else if (key === "Dead" || /^\S\p{M}*$/u.test(key)) {
      typed.focus({ preventScroll: true });
      const isLeftToField = key === "Dead" || followsDeadKey || event.altKey;
      followsDeadKey = key === "Dead";
      if (isLeftToField) return;
      event.preventDefault();
      if (!repeat) on.letter(key);
    }
  });
  // A button that was merely clicked must not keep the focus, or Enter would press it again.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button, #word")) event.preventDefault();
  });
  typed.focus({ preventScroll: true });
}
