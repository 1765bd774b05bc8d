const PELLETS_AFTER_A_LOST_LIFE = [7, 17, 32];

/** Lets the waiting ghosts out in turn, for one life. */
export class House {
  eaten = 0;
  idle = 0;

  /**
   * @param {import("#pacman/game.js").Game} game
   * @param {boolean} afterLostLife
   */
  constructor({ ghosts, level }, afterLostLife) {
    this.ghosts = ghosts;
    this.limits = afterLostLife ? PELLETS_AFTER_A_LOST_LIFE : level.housePellets;
    this.patience = level.idleFrames;
  }

  /** @param {number} eaten The pellets of this frame. */
  step(eaten) {
    this.eaten += eaten;
    this.idle = eaten ? 0 : this.idle + 1;
    const next = this.ghosts.findIndex((ghost) => ghost.state === "waiting");
    if (next < 0 || this.ghosts.some((ghost) => ghost.state === "leaving")) return;
    if (this.eaten >= this.limits[next - 1] || this.idle >= this.patience) {
      this.ghosts[next].state = "leaving";
      this.idle = 0;
    }
  }
}
