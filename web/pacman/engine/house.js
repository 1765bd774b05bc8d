const PELLETS_AFTER_A_LOST_LIFE = [7, 17, 32];

/** Lets the waiting ghosts out in turn, for one life. */
export class House {
  eaten = 0;
  idle = 0;

  /**
   * @param {ReturnType<import("#pacman/engine/levels.js").level>} level
   * @param {boolean} afterLostLife
   */
  constructor(level, afterLostLife) {
    this.limits = afterLostLife ? PELLETS_AFTER_A_LOST_LIFE : level.housePellets;
    this.patience = level.idleFrames;
  }

  /**
   * @param {import("#pacman/engine/ghost.js").Ghost[]} ghosts
   * @param {number} eaten The pellets of this frame.
   */
  step(ghosts, eaten) {
    this.eaten += eaten;
    this.idle = eaten ? 0 : this.idle + 1;
    const next = ghosts.findIndex((ghost) => ghost.state === "waiting");
    if (next < 0 || ghosts.some((ghost) => ghost.state === "leaving")) return;
    if (this.eaten >= this.limits[next - 1] || this.idle >= this.patience) {
      ghosts[next].state = "leaving";
      this.idle = 0;
    }
  }
}
