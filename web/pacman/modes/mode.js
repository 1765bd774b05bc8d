import { NONE } from "#pacman/engine/arena.js";

/**
 * What Watch, Alone and Together share. Each adds the `scene` to draw, a `tick` that plays a frame
 * and returns its events, and a `refresh` that brings the page's text up to date.
 */
export class Mode {
  /** @type {"ready" | "playing" | "paused" | "over"} The style sheet shows what suits it. */
  phase = "ready";
  /** @type {number[]} The seats that people have. */
  people = [];
  /** The heading that each seat last asked for. It holds until a corner lets it be taken. */
  wanted = [NONE, NONE, NONE, NONE];
  /** The frames for which the game stands still. */
  hold = 0;

  /** Of the clock, while playing. */
  get speed() {
    return 1;
  }

  /** Whether a person is playing at this moment. */
  get isSteering() {
    return this.phase === "playing" && this.people.length > 0;
  }

  toggle() {
    if (this.phase === "over") this.reset();
    this.phase = this.phase === "playing" ? "paused" : "playing";
  }

  pause() {
    if (this.phase === "playing") this.phase = "paused";
  }

  reset() {
    this.phase = "ready";
    this.wanted.fill(NONE);
  }

  /**
   * Someone who plays without other people may use any set of keys, and any gamepad.
   * @param {number | undefined} seat Whose keys, gamepad or side of the screen it was.
   * @param {number} heading
   */
  steer(seat, heading) {
    if (this.people.length === 1) seat = this.people[0];
    if (this.isSteering && seat !== undefined) this.wanted[seat] = heading;
  }
}
