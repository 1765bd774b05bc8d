import { Game } from "#pacman/engine/game.js";
import { House } from "#pacman/engine/ghost.js";
import { level } from "#pacman/engine/levels.js";
import { Player } from "#pacman/engine/player.js";
import { Random } from "#pacman/engine/random.js";

const LIVES = 3;
const EXTRA_LIFE_SCORE = 10_000;

/** The arcade game. It stops at a catch or a cleared maze, until it is told to go on. */
export class Solo extends Game {
  hadExtraLife = false;

  /** @param {import("#pacman/engine/arena.js").Arena} arena */
  constructor(arena, levelNumber = 1, seed = 0) {
    super(arena, [new Player(arena, 0, arena.start, LIVES)], levelNumber, new Random(seed));
    this.player = this.players[0];
  }

  /** @param {Player} player */
  takeLife(player) {
    if (this.status === "playing") super.takeLife(player);
    this.status = "caught";
  }

  settle() {
    if (!this.hadExtraLife && this.player.score >= EXTRA_LIFE_SCORE) {
      this.hadExtraLife = true;
      this.player.lives++;
      this.award(this.player, "extra life");
    }
    super.settle();
  }

  /** To the next level, the next life or the end. */
  goOn() {
    if (this.status === "cleared") {
      this.level = level(this.level.number + 1);
      this.food.set(this.arena.food);
      this.pelletsLeft = this.pellets;
      this.player.steps = 0;
      this.beginLife(false);
    } else if (this.player.lives > 0) this.beginLife(true);
    else this.status = "over";
  }

  /** @param {boolean} afterLostLife */
  beginLife(afterLostLife) {
    this.status = "playing";
    this.modeClock = this.fright = 0;
    this.isChase = false;
    this.house = new House(this.level, afterLostLife);
    this.placeEveryone();
  }
}
