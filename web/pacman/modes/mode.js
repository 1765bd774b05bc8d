import { NONE } from "#pacman/engine/arena.js";

/**
 * What the page needs of Watch, Alone and Together.
 * @typedef {object} Mode
 * @property {"ready" | "playing" | "paused" | "over"} phase The style sheet shows what suits it.
 * @property {number} speed Of the clock, while playing.
 * @property {import("#pacman/draw/view.js").Scene} scene
 * @property {number[]} people The seats that people have.
 * @property {() => import("#pacman/engine/game.js").Happening[]} tick Plays a frame.
 * @property {() => void} toggle Starts, pauses or resumes.
 * @property {() => void} reset
 * @property {(seat: number, heading: number) => void} steer
 * @property {() => void} refresh Brings the page's text up to date.
 */

/** What Alone and Together share: people steer, and the game waits while they get ready. */
export class Match {
  /** @type {Mode["phase"]} */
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
