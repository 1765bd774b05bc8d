import { headingOf } from "#pacman/arena.js";

// The buttons of the standard layout: its cross in our order of headings, then A and Start.
const CROSS = [12, 14, 13, 15];
const STARTERS = [0, 9];
const DEAD_ZONE = 0.5;

/** Gamepads send no events, so they are asked at each refresh of the screen. */
export class Gamepads {
  wasStarting = false;

  /** @param {import("#pacman/mode.js").Controls} controls */
  poll(controls) {
    // A page that is served without HTTPS has no such function in some browsers.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    pads.forEach(({ buttons, axes: [across = 0, down = 0] }, person) => {
      const pressed = CROSS.findIndex((button) => buttons[button]?.pressed);
      if (pressed >= 0) controls.steer(person, pressed);
      else if (Math.hypot(across, down) > DEAD_ZONE) controls.steer(person, headingOf(across, down));
    });
    const starting = pads.some(({ buttons }) => STARTERS.some((at) => buttons[at]?.pressed));
    if (starting && !this.wasStarting) controls.toggle();
    this.wasStarting = starting;
  }
}
