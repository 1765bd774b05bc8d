import { load, save } from "#common/storage.js";

/** A maze's high score, which all of the browser's tabs share. */
export class HighScore {
  /** @param {string} mazeId */
  constructor(mazeId) {
    this.key = `wordkiln-pacman-high-score-${mazeId}`;
    this.best = load(this.key, 0);
    /** Whether the game in hand set it, and not an earlier one or another tab's. */
    this.isNew = false;
    addEventListener("storage", ({ key, newValue }) => {
      if (key !== this.key || newValue === null) return;
      this.catchUp();
      // Two tabs can write at the same moment, and the lower score can land last.
      if (load(this.key, 0) < this.best) save(this.key, this.best);
    });
  }

  catchUp() {
    const stored = load(this.key, 0);
    if (stored > this.best) [this.best, this.isNew] = [stored, false];
  }

  /** @param {number} score */
  offer(score) {
    this.catchUp();
    if (score <= this.best) return;
    [this.best, this.isNew] = [score, true];
    save(this.key, score);
  }
}
