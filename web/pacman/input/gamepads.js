import { headingOf } from "#pacman/engine/arena.js";

// The buttons of the standard layout: its cross in our order of headings, then A and Start.
const CROSS = [12, 14, 13, 15];
const [A, START] = [0, 9];
const DEAD_ZONE = 0.5;

/** Gamepads send no events, so they are asked at each refresh of the screen. */
export class Gamepads {
  /** @type {number[]} */
  held = [];

  /** @param {import("#pacman/modes/mode.js").Controls} controls */
  poll(controls) {
    // A page that is served without HTTPS has no such function in some browsers.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    pads.forEach(({ buttons, axes: [across = 0, down = 0] }, person) => {
      const pressed = CROSS.findIndex((button) => buttons[button]?.pressed);
      if (pressed >= 0) controls.steer(person, pressed);
      else if (Math.hypot(across, down) > DEAD_ZONE)
        controls.steer(person, headingOf(across, down));
    });
    const held = [A, START].filter((button) => pads.some((pad) => pad.buttons[button]?.pressed));
    const fresh = held.filter((button) => !this.held.includes(button));
    if (fresh.includes(START)) controls.toggle();
    else if (fresh.includes(A)) controls.start();
    this.held = held;
  }
}
