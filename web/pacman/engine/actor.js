import { ACROSS, CENTRE, DOWNWARD, LEFT, TILE } from "#pacman/engine/arena.js";

// 100% of speed is 1.25 pixels a frame.
const CREDIT_PER_PIXEL = 80;

/** Anything that moves through the maze, a whole pixel at a time. */
export class Actor {
  x = 0;
  y = 0;
  tile = 0;
  /** Its tile before it last moved. */
  lastTile = 0;
  heading = LEFT;
  credit = 0;

  /** @param {import("#pacman/engine/arena.js").Arena} arena */
  constructor(arena) {
    this.arena = arena;
  }

  get isAtCentre() {
    return this.x % TILE === CENTRE && this.y % TILE === CENTRE;
  }

  /** @param {number} tile */
  placeOn(tile) {
    [this.x, this.y] = this.arena.pointOf(tile).map((index) => index * TILE + CENTRE);
    this.tile = this.lastTile = tile;
    this.credit = 0;
  }

  /**
   * How many pixels it can pay for in this frame.
   * @param {number} speed In percent.
   */
  pixelsAt(speed) {
    const credit = this.credit + speed;
    this.credit = credit % CREDIT_PER_PIXEL;
    return Math.floor(credit / CREDIT_PER_PIXEL);
  }

  /** One pixel along its heading, wrapping at the edges. */
  advance() {
    const { width, height } = this.arena;
    this.x = (this.x + ACROSS[this.heading] + width * TILE) % (width * TILE);
    this.y = (this.y + DOWNWARD[this.heading] + height * TILE) % (height * TILE);
    this.tile = Math.floor(this.y / TILE) * width + Math.floor(this.x / TILE);
  }
}
