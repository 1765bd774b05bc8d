import { GREEN, RED } from "#handheld/machine.js";

/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowRight: RED, ArrowDown: GREEN };
const CLICK_FOLLOWS_POINTER_MS = 500;

/**
 * A button is down while any finger, mouse or key holds it.
 * @param {Map<number, HTMLElement>} elements Those of RED and GREEN.
 * @param {(down: number) => void} setButtons
 * @param {(button: number) => void} tap For a click that has no down and up, as a screen reader's.
 */
export function listenForPresses(elements, setButtons, tap) {
  /** @type {Map<number | string, number>} A pointer's id or a key's code, and what it holds. */
  const holders = new Map();
  let down = 0;
  let pointerLiftedAt = -Infinity;

  function update() {
    const now = [...holders.values()].reduce((all, button) => all | button, 0);
    if (now !== down) setButtons((down = now));
    elements.forEach((element, button) => element.classList.toggle("down", !!(down & button)));
  }

  for (const [button, element] of elements) {
    element.addEventListener("pointerdown", (event) => {
      // On a Mac, a click with Control is a right click.
      if (event.button === 0 && !event.ctrlKey) holders.set(event.pointerId, button);
      update();
    });
    element.addEventListener("click", (event) => {
      if (event.timeStamp - pointerLiftedAt > CLICK_FOLLOWS_POINTER_MS) tap(button);
      if (event.detail === 0) pointerLiftedAt = -Infinity;
    });
    element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {PointerEvent} event */
  function onLift(event) {
    if (holders.delete(event.pointerId)) pointerLiftedAt = event.timeStamp;
    update();
  }
  addEventListener("pointerup", onLift);
  addEventListener("pointercancel", onLift);

  addEventListener("keydown", (event) => {
    const focused = [...elements.keys()].find((button) => elements.get(button) === event.target);
    const activates = event.key === " " || event.key === "Enter";
    const button = activates ? focused : ARROWS[event.key];
    if (!button || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    holders.set(event.code, button);
    update();
  });
  addEventListener("keyup", (event) => {
    if (holders.delete(event.code)) event.preventDefault();
    update();
  });
  addEventListener("blur", () => {
    holders.clear();
    update();
  });
}
