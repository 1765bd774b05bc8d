import { NONE } from "#pacman/engine/arena.js";

/** What Alone and Together share: people steer, and the game waits while they get ready. */
export class Match {
  /** @type {import("#pacman/modes/mode.js").Mode["phase"]} */
  phase = "ready";
  /** The heading that each seat last asked for. It holds until a corner lets it be taken. */
  wanted = [NONE, NONE, NONE, NONE];
  /** The frames for which the game stands still. */
  hold = 0;

  toggle() {
    if (this.phase === "over") this.reset();
    this.phase = this.phase === "playing" ? "paused" : "playing";
  }

  reset() {
    this.phase = "ready";
    this.wanted.fill(NONE);
  }

  /**
   * @param {number} seat
   * @param {number} heading
   */
  steer(seat, heading) {
    if (this.phase === "playing") this.wanted[seat] = heading;
  }
}
