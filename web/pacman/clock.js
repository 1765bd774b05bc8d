import { FRAMES_A_SECOND } from "#pacman/engine/levels.js";

// After a longer gap the game goes on from where it was, and does not race to catch up.
const LONGEST_GAP_MS = 250;

/** Turns the screen's refreshes, at any rate, into a steady 60 frames of the game a second. */
export class Clock {
  /** @type {number | null} */
  last = null;
  /** How far time has run past the latest frame, from 0 to 1. The picture is drawn that far on. */
  part = 0;

  /**
   * @param {number} now In milliseconds.
   * @param {number} speed 1 is real time, and 0 stands still.
   * @returns {number} How many frames have come due.
   */
  framesDue(now, speed) {
    const gap = Math.min(now - (this.last ?? now), LONGEST_GAP_MS);
    const due = this.part + (gap * speed * FRAMES_A_SECOND) / 1000;
    this.last = now;
    this.part = due % 1;
    return Math.floor(due);
  }
}
