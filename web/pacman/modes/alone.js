import { setText } from "#common/dom.js";
import { load, save } from "#common/storage.js";
import { counted, grouped } from "#common/wording.js";
import { NONE } from "#pacman/engine/arena.js";
import { inFrames } from "#pacman/engine/levels.js";
import { Mode } from "#pacman/modes/mode.js";
import { Solo } from "#pacman/engine/solo.js";

const HOLDS = {
  ready: inFrames(1.5),
  caught: inFrames(1.2),
  cleared: inFrames(3),
  bite: inFrames(0.25),
};

export class Alone extends Mode {
  people = [0];
  hold = HOLDS.ready;

  /**
   * @param {import("#pacman/engine/arena.js").Arena} arena
   * @param {string} mazeId
   * @param {string} least The fewest steps that can clear the maze, in words.
   */
  constructor(arena, mazeId, least) {
    super();
    this.least = least;
    this.storageKey = `wordkiln-pacman-high-score-${mazeId}`;
    this.toBeat = this.highScore = load(this.storageKey, 0);
    this.game = new Solo(arena, 1, Date.now());
  }

  get scene() {
    return { game: this.game, focus: this.game.player };
  }

  reset() {
    super.reset();
    this.hold = HOLDS.ready;
    this.toBeat = this.highScore;
    this.game = new Solo(this.game.arena, 1, Date.now());
  }

  tick() {
    const { game } = this;
    if (this.hold > 0) {
      if (--this.hold === 0 && game.status !== "playing") this.goOn();
      return [];
    }
    game.step(this.wanted);
    if (game.player.score > this.highScore) {
      this.highScore = game.player.score;
      save(this.storageKey, this.highScore);
    }
    if (game.status === "caught" || game.status === "cleared") this.hold = HOLDS[game.status];
    else if (game.events.some(({ kind }) => kind === "ghost eaten")) this.hold = HOLDS.bite;
    return game.events;
  }

  goOn() {
    this.game.goOn();
    this.wanted.fill(NONE);
    if (this.game.status === "over") this.phase = "over";
    else this.hold = HOLDS.ready;
  }

  get banner() {
    const { status, player, level, modeClock } = this.game;
    if (this.phase !== "playing" || this.hold === 0) return "";
    if (status === "cleared")
      return `Cleared in ${counted(player.steps, "step")}\n${this.least}`;
    return status === "playing" && modeClock === 0 ? `Level ${level.number}\nGet ready` : "";
  }

  refresh() {
    const { player, level } = this.game;
    setText("#score", player.score);
    setText("#high-score", this.highScore);
    setText("#level", level.number);
    setText("#lives", player.lives);
    setText("#steps", player.steps);
    setText("#banner", this.banner);
    if (this.phase !== "over") return;
    const record = player.score > this.toBeat ? " That is a new high score!" : "";
    setText("#alone-result", `You scored ${grouped(player.score)} on level ${level.number}.${record}`);
  }
}
