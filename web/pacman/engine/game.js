/** The engine of every mode, written from docs/internals/ghosts.md. It knows nothing of the page. */

import { ENERGIZER, NONE } from "#pacman/engine/arena.js";
import { Ghost, House } from "#pacman/engine/ghost.js";
import { level } from "#pacman/engine/levels.js";

/**
 * @typedef {import("#pacman/engine/player.js").Player} Player
 * @typedef {object} GameEvent Something to show or sound.
 * @property {"pellet" | "energizer" | "ghost eaten" | "caught" | "cleared" | "extra life" | "star"
 *   | "star appears" | "player eaten" | "life stolen" | "out"} kind
 * @property {number} tile
 * @property {Player | null} player
 * @property {number} points
 * @property {Player} [victim] The opponent who lost a life by it.
 */

const POINTS = { pellet: 10, energizer: 50 };
const GHOST_POINTS = [200, 400, 800, 1600];

/** The frame that all modes share. `Solo` and `Party` add what a catch costs, and how it ends. */
export class Game {
  /** @type {"playing" | "caught" | "cleared" | "over"} */
  status = "playing";
  /** @type {GameEvent[]} Those of the latest frame. */
  events = [];
  /** @type {Ghost[]} */
  ghosts = [];
  frame = 0;
  modeClock = 0;
  isChase = false;
  /** The frames that are left of it. */
  fright = 0;
  /** The tile of Together's special pellet. */
  star = NONE;

  /**
   * @param {import("#pacman/engine/arena.js").Arena} arena
   * @param {Player[]} players
   * @param {number} levelNumber
   * @param {import("#pacman/engine/random.js").Random} random
   */
  constructor(arena, players, levelNumber, random) {
    this.arena = arena;
    this.players = players;
    this.random = random;
    this.level = level(levelNumber);
    this.food = arena.food.slice();
    this.pelletsLeft = this.pellets = arena.data.pellets.length + arena.data.energizers.length;
    this.house = new House(this.level, false);
    this.placeEveryone();
    if (this.pellets === 0) this.status = "cleared";
  }

  placeEveryone() {
    for (const player of this.players) player.goToStart();
    this.ghosts = this.arena.data.ghosts.map((_, number) => new Ghost(this.arena, number));
    for (const ghost of this.ghosts) if (ghost.tile === ghost.entrance) ghost.setOut(this);
  }

  /** @param {number[]} inputs A heading or NONE for each player. */
  step(inputs) {
    this.events = [];
    if (this.status !== "playing") return;
    this.frame++;
    this.keepTime();
    this.players.forEach((player, number) => {
      if (player.isPresent) player.move(inputs[number], this.speedOf(player));
    });
    this.house.step(this.ghosts, this.eat());
    for (const ghost of this.ghosts) ghost.move(this);
    for (const ghost of this.ghosts) if (ghost.isWhole) this.meet(ghost);
    this.settle();
  }

  keepTime() {
    for (const player of this.players) if (player.energized > 0) player.energized--;
    if (this.fright > 0) {
      if (--this.fright === 0) for (const ghost of this.ghosts) ghost.isFrightened = false;
    } else if (this.level.modeChanges.includes(++this.modeClock)) {
      this.isChase = !this.isChase;
      for (const ghost of this.ghosts) ghost.mustReverse = true;
    }
  }

  /** @param {Player} player */
  speedOf(player) {
    return player.energized > 0 ? this.level.speeds.energized : this.level.speeds.pacman;
  }

  /**
   * The speed that Blinky gains as "Cruise Elroy", when few pellets are left.
   * @param {Ghost} ghost
   */
  elroyGain(ghost) {
    if (ghost !== this.ghosts[0] || this.pelletsLeft > this.level.elroyPellets) return 0;
    return this.pelletsLeft > this.level.elroyPellets / 2 ? 5 : 10;
  }

  /**
   * The nearest Pac-Man, by lot if several are as near.
   * @param {Ghost} ghost
   * @returns {Player | undefined}
   */
  quarryOf(ghost) {
    const hunted = this.players.filter((player) => player.isEating);
    const point = this.arena.pointOf(ghost.tile);
    const gaps = hunted.map((player) => this.arena.gap(player.tile, point));
    const nearest = hunted.filter((_, number) => gaps[number] === Math.min(...gaps));
    return nearest.length > 1 ? this.random.pick(nearest) : nearest[0];
  }

  /** All who reach a pellet in the same frame are paid for it. Returns how many pellets went. */
  eat() {
    const before = this.pelletsLeft;
    const eaters = this.players.filter((player) => player.isEating && this.food[player.tile]);
    for (const player of eaters) {
      const kind = this.food[player.tile] === ENERGIZER ? "energizer" : "pellet";
      player.still = kind === "energizer" ? 3 : 1;
      this.award(player, kind, POINTS[kind]);
      if (kind === "energizer") this.energize(player);
    }
    for (const { tile } of eaters) {
      if (this.food[tile]) this.pelletsLeft--;
      this.food[tile] = 0;
    }
    return before - this.pelletsLeft;
  }

  /** @param {Player} player */
  energize(player) {
    player.energized = this.fright = this.level.frightFrames;
    player.ghostsEaten = 0;
    for (const ghost of this.ghosts) {
      ghost.mustReverse = true;
      ghost.isFrightened = ghost.isWhole && this.fright > 0;
    }
  }

  /** @param {Ghost} ghost */
  meet(ghost) {
    const { isFrightened } = ghost;
    for (const player of this.players) {
      if (!player.isEating || (player.tile !== ghost.tile && player.tile !== ghost.lastTile))
        continue;
      if (!isFrightened) {
        if (player.shielded === 0) this.takeLife(player);
      } else if (player.energized > 0) {
        this.award(player, "ghost eaten", this.ghostPoints(player));
        ghost.state = ghost.state === "out" ? "eaten" : "entering";
        ghost.isFrightened = false;
      }
    }
  }

  /** @param {Player} player */
  ghostPoints(player) {
    return GHOST_POINTS[Math.min(player.ghostsEaten++, GHOST_POINTS.length - 1)];
  }

  /**
   * @param {Player} player
   * @param {GameEvent["kind"]} kind
   * @param {number} points
   * @param {Player} [victim]
   */
  award(player, kind, points = 0, victim) {
    player.score += points;
    this.events.push({ kind, tile: player.tile, player, points, victim });
  }

  /** @param {Player} player */
  takeLife(player) {
    player.lives--;
    this.award(player, "caught");
  }

  /** Ends the frame, and with it perhaps the game. */
  settle() {
    if (this.status !== "playing" || this.pelletsLeft > 0) return;
    this.status = "cleared";
    this.events.push({ kind: "cleared", tile: NONE, player: null, points: 0 });
  }
}
