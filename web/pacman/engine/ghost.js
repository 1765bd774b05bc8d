/** The ghosts: how they move, what they aim for, and when they leave the house. */

import { Actor } from "#pacman/engine/actor.js";
import {
  ACROSS,
  CENTRE,
  DOWNWARD,
  HEADINGS,
  NONE,
  TILE,
  UP,
  headingOf,
  reverse,
} from "#pacman/engine/arena.js";
import { inFrames } from "#pacman/engine/levels.js";

/** @typedef {import("#pacman/engine/game.js").Game} Game */

const EATEN_SPEED = 160;
const REST_FRAMES = inFrames(1);
const CLYDE_SHY_TILES = 8;
const PELLETS_AFTER_A_LOST_LIFE = [7, 17, 32];
const WAYS = [0, 1, 2, 3];

/** One of the maze's own ghosts. */
export class Ghost extends Actor {
  /**
   * Its life runs down this list, and from the end back to "leaving".
   * @type {"waiting" | "leaving" | "out" | "eaten" | "entering" | "resting"}
   */
  state = "waiting";
  isFrightened = false;
  mustReverse = false;
  /** How it will leave this tile, and the next. */
  turn = UP;
  plan = UP;
  rest = 0;

  /**
   * @param {import("#pacman/engine/arena.js").Arena} arena
   * @param {number} number
   */
  constructor(arena, number) {
    super(arena);
    this.data = arena.data.ghosts[number];
    this.wayHome = arena.waysHome[number];
    this.entrance = arena.tileAt(this.data.entrance);
    this.placeOn(arena.tileAt(this.data.start));
    this.heading = UP;
  }

  /** Whether it has a body, to catch with or to be eaten. */
  get isWhole() {
    return this.state === "out" || this.state === "leaving" || this.state === "waiting";
  }

  /** @param {Game} game */
  move(game) {
    this.lastTile = this.tile;
    if (this.state === "resting" && --this.rest === 0) this.state = "leaving";
    if (this.state === "waiting" || this.state === "resting") return;
    for (let pixels = this.pixelsAt(this.speed(game)); pixels > 0; pixels--) {
      if (this.state === "out") this.roam(game);
      else if (this.state === "leaving") this.leave(game);
      else if (this.state === "eaten") this.goHome();
      else if (this.state === "entering") this.enter();
    }
  }

  /** @param {Game} game */
  speed(game) {
    const { speeds } = game.level;
    if (!this.isWhole) return EATEN_SPEED;
    if (this.state === "leaving") return speeds.ghost;
    if (this.arena.isTunnel[this.tile]) return speeds.tunnel;
    return this.isFrightened ? speeds.frightened : speeds.ghost + game.elroyGain(this);
  }

  /** @param {Game} game */
  setOut(game) {
    this.state = "out";
    this.mustReverse = false;
    this.heading = this.turn = HEADINGS.indexOf(this.data.heading);
    this.makePlan(game);
  }

  /** @param {Game} game */
  roam(game) {
    const { tile } = this;
    this.advance();
    if (this.tile !== tile) {
      this.turn = this.mustReverse ? reverse(this.heading) : this.plan;
      this.mustReverse = false;
      this.makePlan(game);
    }
    if (this.isAtCentre) this.heading = this.turn;
  }

  /** @param {Game} game */
  makePlan(game) {
    const { arena, isFrightened } = this;
    const tile = arena.next(this.tile, this.turn);
    const back = reverse(this.turn);
    const barred = arena.isNoUp[tile] && !isFrightened ? UP : NONE;
    const ways = WAYS.filter((way) => way !== back && way !== barred && arena.next(tile, way) >= 0);
    if (ways.length < 2) this.plan = ways[0] ?? back;
    else if (isFrightened) this.plan = game.random.pick(ways);
    else {
      const target = targetOf(this, game);
      const gaps = ways.map((way) => arena.gap(arena.next(tile, way), target));
      this.plan = ways[gaps.indexOf(Math.min(...gaps))];
    }
  }

  /** @param {Game} game */
  leave(game) {
    if (this.passDoor(this.data.entrance, true)) this.setOut(game);
  }

  goHome() {
    if (this.isAtCentre) {
      if (this.tile === this.entrance) {
        this.state = "entering";
        return;
      }
      const nearer = this.wayHome[this.tile] - 1;
      this.heading = WAYS.findIndex(
        (way) => this.wayHome[this.arena.next(this.tile, way)] === nearer,
      );
    }
    this.advance();
  }

  enter() {
    if (!this.passDoor(this.data.home, false)) return;
    this.state = "resting";
    this.rest = REST_FRAMES;
  }

  /**
   * Goes a pixel towards a tile's centre, on a path that bends once, inside the house.
   * @param {import("#pacman/engine/arena.js").Point} goal
   * @param {boolean} isOutward
   * @returns {boolean} Whether it is there.
   */
  passDoor(goal, isOutward) {
    const [x, y] = goal.map((index) => index * TILE + CENTRE);
    const [across, down] = [x - this.x, y - this.y];
    const opensUpOrDown = this.arena.data.door?.[0] === this.data.entrance[0];
    if (across || down) {
      const isSideways = across && (!down || opensUpOrDown === isOutward);
      this.heading = isSideways ? headingOf(across, 0) : headingOf(0, down);
      this.advance();
    }
    return this.x === x && this.y === y;
  }
}

/**
 * The tile that a ghost steers for. It may lie outside the maze.
 * @param {Ghost} ghost
 * @param {Game} game
 * @returns {import("#pacman/engine/arena.js").Point}
 */
export function targetOf(ghost, game) {
  const { arena } = game;
  const { corner, name } = ghost.data;
  const quarry = (game.isChase || game.elroyGain(ghost) > 0) && game.quarryOf(ghost);
  if (!quarry) return corner;
  switch (name) {
    case "pinky":
      return ahead(quarry, 4);
    case "inky": {
      const [pivot, blinky] = [ahead(quarry, 2), arena.pointOf(game.ghosts[0].tile)];
      return [2 * pivot[0] - blinky[0], 2 * pivot[1] - blinky[1]];
    }
    case "clyde":
      if (arena.gap(ghost.tile, arena.pointOf(quarry.tile)) < CLYDE_SHY_TILES ** 2) return corner;
  }
  return arena.pointOf(quarry.tile);
}

/**
 * @param {import("#pacman/engine/player.js").Player} player
 * @param {number} tiles
 * @returns {import("#pacman/engine/arena.js").Point}
 */
function ahead({ arena, tile, heading }, tiles) {
  const [column, row] = arena.pointOf(tile);
  // The cabinet's slip: ahead of a Pac-Man who faces up is also to his left.
  const across = heading === UP ? -1 : ACROSS[heading];
  return [column + tiles * across, row + tiles * DOWNWARD[heading]];
}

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
   * @param {Ghost[]} ghosts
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
