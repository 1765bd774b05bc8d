/** Each seat's keys, for up, left, down and right. A code names a place on any keyboard layout. */
const KEYS = [
  ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
  ["KeyW", "KeyA", "KeyS", "KeyD"],
  ["KeyI", "KeyJ", "KeyK", "KeyL"],
  ["KeyT", "KeyF", "KeyG", "KeyH"],
];
export const KEY_NAMES = ["↑←↓→", "WASD", "IJKL", "TFGH"];

/** @param {import("#pacman/modes/mode.js").Controls} controls */
export function listenToKeys(controls) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = /** @type {Element} */ (event.target);
    if (target.matches("select, input[type=range]") && event.code !== "KeyP") return;
    const seat = KEYS.findIndex((keys) => keys.includes(event.code));
    const pressesButton = event.code === "Space" && target.matches("button, input, summary");
    if (seat >= 0) {
      if (controls.key(seat, KEYS[seat].indexOf(event.code))) event.preventDefault();
    } else if (["Space", "KeyP", "Escape"].includes(event.code) && !pressesButton) {
      event.preventDefault();
      if (event.code === "Escape") controls.pause();
      else if (!event.repeat) controls.toggle();
    }
  });
}
