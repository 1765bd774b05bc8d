import { setText } from "#common/dom.js";
import { counted, grouped } from "#common/wording.js";
import { NONE } from "#pacman/engine/arena.js";
import { HighScore } from "#pacman/modes/high-score.js";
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
    this.highScore = new HighScore(mazeId);
    this.game = new Solo(arena, 1, Date.now());
  }

  get scene() {
    return { game: this.game, focus: this.game.player };
  }

  reset() {
    super.reset();
    this.hold = HOLDS.ready;
    this.highScore.isNew = false;
    this.game = new Solo(this.game.arena, 1, Date.now());
  }

  tick() {
    const { game } = this;
    if (this.hold > 0) {
      if (--this.hold === 0 && game.status !== "playing") this.goOn();
      return [];
    }
    game.step(this.wanted);
    if (game.events.length > 0) this.highScore.offer(game.player.score);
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
    setText("#high-score", this.highScore.best);
    setText("#level", level.number);
    setText("#lives", player.lives);
    setText("#steps", player.steps);
    setText("#banner", this.banner);
    if (this.phase !== "over") return;
    const record = this.highScore.isNew ? " That is a new high score!" : "";
    setText("#alone-result", `You scored ${grouped(player.score)} on level ${level.number}.${record}`);
  }
}
