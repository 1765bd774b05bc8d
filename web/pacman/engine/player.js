import { Actor } from "#pacman/engine/actor.js";
import { ACROSS, CENTRE, LEFT, NONE, TILE, reverse } from "#pacman/engine/arena.js";

/** A Pac-Man, or in Together the ghost that he has become. */
export class Player extends Actor {
  /** @type {"pacman" | "ghost" | "out"} */
  form = "pacman";
  score = 0;
  steps = 0;
  /** Ghosts eaten on this energizer. */
  ghostsEaten = 0;
  // Each of these counts the frames that are left of it.
  still = 0;
  energized = 0;
  starred = 0;
  shielded = 0;
  dazed = 0;
  away = 0;

  /**
   * @param {import("#pacman/engine/arena.js").Arena} arena
   * @param {number} seat
   * @param {number} start
   * @param {number} lives
   */
  constructor(arena, seat, start, lives) {
    super(arena);
    this.seat = seat;
    this.start = start;
    this.lives = lives;
    this.goToStart();
  }

  get isPresent() {
    return this.form !== "out" && this.away === 0;
  }

  /** Whether he is a Pac-Man on the board, who eats pellets and is hunted. */
  get isEating() {
    return this.form === "pacman" && this.away === 0;
  }

  goToStart() {
    this.placeOn(this.start);
    this.heading = LEFT;
    this.still = this.energized = this.starred = 0;
  }

  /**
   * @param {number} input A heading, or NONE.
   * @param {number} speed
   */
  move(input, speed) {
    this.lastTile = this.tile;
    if (input === reverse(this.heading) || (input !== NONE && this.canGo(input))) {
      this.heading = input;
    }
    if (this.still > 0) {
      this.still--;
      return;
    }
    for (let pixels = this.pixelsAt(speed); pixels > 0; pixels--) this.movePixel();
    if (this.tile !== this.lastTile) this.steps++;
  }

  /** @param {number} heading */
  canGo(heading) {
    return this.arena.next(this.tile, heading) !== NONE;
  }

  movePixel() {
    const isLevel = ACROSS[this.heading] !== 0;
    if ((isLevel ? this.x : this.y) % TILE !== CENTRE || this.canGo(this.heading)) this.advance();
    // Closing in on the centre line as he goes is what cuts a corner.
    if (isLevel) this.y += Math.sign(CENTRE - (this.y % TILE));
    else this.x += Math.sign(CENTRE - (this.x % TILE));
  }
}
