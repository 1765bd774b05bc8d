/** The keyboard, gamepads and fingers. */

import { headingOf } from "#pacman/engine/arena.js";

/**
 * What a keyboard, a gamepad or a finger can do.
 * @typedef {object} Controls
 * @property {import("#pacman/modes/mode.js").Mode} mode The one that shows.
 * @property {() => void} toggle
 */

/** Each seat's keys, for up, left, down and right. A code names a place on any keyboard layout. */
const KEYS = [
  ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
  ["KeyW", "KeyA", "KeyS", "KeyD"],
  ["KeyI", "KeyJ", "KeyK", "KeyL"],
  ["KeyT", "KeyF", "KeyG", "KeyH"],
];
export const KEY_NAMES = ["↑←↓→", "WASD", "IJKL", "TFGH"];
// The buttons of the standard layout: its cross in our order of headings, then A and Start.
const CROSS = [12, 14, 13, 15];
const [A, START] = [0, 9];
const DEAD_ZONE = 0.5;
const SWIPE_PIXELS = 14;
const TAKES_SPACE = "button, select, input[type=checkbox]";

export class Keyboard {
  /** @type {Set<string>} Keys that went down while nobody could steer, and are still held. */
  waiting = new Set();
  /** @type {Element | null} A click leaves the focus on a control, but Space is not meant for it. */
  clicked = null;

  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("keyup", ({ code }) => this.waiting.delete(code));
    addEventListener("blur", () => this.waiting.clear());
    addEventListener("pointerdown", (event) => {
      const target = /** @type {Element} */ (event.target);
      this.clicked = target.closest("label")?.control ?? target.closest(TAKES_SPACE);
    });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { code } = event;
    const { mode, toggle } = this.controls;
    const target = /** @type {HTMLElement} */ (event.target);
    if (code === "Tab") this.clicked = null;
    if (KEYS.flat().includes(code)) {
      if (target.matches("select, input[type=range]")) return;
      if (mode.isSteering) event.preventDefault();
      this.waiting.add(code);
      this.poll();
    } else if (code === "Escape") mode.pause();
    else if (code === "KeyP" || (code === "Space" && this.isSpaceOurs(target))) {
      event.preventDefault();
      // Some browsers work a control when Space comes up, whatever became of its going down.
      if (target === this.clicked) target.blur();
      if (!event.repeat) toggle();
    }
  }

  /** @param {Element} focused */
  isSpaceOurs(focused) {
    return focused === this.clicked || !focused.matches(TAKES_SPACE);
  }

  /** Steers by the keys that wait, as soon as the game goes on. */
  poll() {
    const { mode } = this.controls;
    if (!mode.isSteering) return;
    for (const code of this.waiting) {
      const seat = KEYS.findIndex((keys) => keys.includes(code));
      mode.steer(seat, KEYS[seat].indexOf(code));
    }
    this.waiting.clear();
  }
}

/** Gamepads send no events, so they are asked at each refresh of the screen. */
export class Gamepads {
  /** @type {number[]} */
  held = [];

  /** @param {Controls} controls */
  poll({ mode, toggle }) {
    // A page that is served without HTTPS has no such function in some browsers.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    pads.forEach(({ buttons, axes: [across = 0, down = 0] }, person) => {
      const pressed = CROSS.findIndex((button) => buttons[button]?.pressed);
      if (pressed >= 0) mode.steer(mode.people[person], pressed);
      else if (Math.hypot(across, down) > DEAD_ZONE)
        mode.steer(mode.people[person], headingOf(across, down));
    });
    const held = [A, START].filter((button) => pads.some((pad) => pad.buttons[button]?.pressed));
    const fresh = held.filter((button) => !this.held.includes(button));
    if (fresh.includes(START) || (fresh.includes(A) && mode.phase !== "playing")) toggle();
    this.held = held;
  }
}

/**
 * A finger steers as soon as it has moved a little, and again at each bend, without being lifted.
 * It may begin anywhere on the page, so that it need not hide the maze. Two people have a side
 * each, and three or four have a corner.
 *
 * @param {HTMLElement} stage Its middle is where their areas meet.
 * @param {Controls} controls
 */
export function listenToSwipes(stage, controls) {
  /** @type {Map<number, { person: number, x: number, y: number }>} */
  const fingers = new Map();
  addEventListener("pointerdown", ({ pointerId, clientX: x, clientY: y }) => {
    const { left, top, width, height } = stage.getBoundingClientRect();
    const people = controls.mode.people.length;
    const [right, low] = [people > 1 && x > left + width / 2, people > 2 && y > top + height / 2];
    fingers.set(pointerId, { person: Number(right) + 2 * Number(low), x, y });
  });
  addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const finger = fingers.get(pointerId);
    if (!finger || Math.hypot(x - finger.x, y - finger.y) < SWIPE_PIXELS) return;
    controls.mode.steer(controls.mode.people[finger.person], headingOf(x - finger.x, y - finger.y));
    Object.assign(finger, { x, y });
  });
  // Otherwise the browser takes a quick swipe for a fling, and spends the next tap on stopping it.
  addEventListener(
    "touchmove",
    (event) => {
      const isOnControl = /** @type {Element} */ (event.target).closest("a, button, label");
      if (controls.mode.isSteering && !isOnControl) event.preventDefault();
    },
    { passive: false },
  );
  addEventListener("pointerup", ({ pointerId }) => fingers.delete(pointerId));
  addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
}
