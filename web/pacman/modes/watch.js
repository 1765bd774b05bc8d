import { field, setText } from "#common/dom.js";
import { counted } from "#common/wording.js";
import { HEADINGS } from "#pacman/engine/arena.js";
import { FRAMES_A_SECOND } from "#pacman/engine/levels.js";
import { Mode } from "#pacman/modes/mode.js";
import { Solo } from "#pacman/engine/solo.js";

/** @typedef {{ level: number, length: number, inputs: string }} Route */

/** Plays the route from Pac-Man's inputs alone. The ghosts are this engine's own. */
export class Watch extends Mode {
  /** @type {Mode["phase"]} */
  phase = "paused";

  /**
   * @param {import("#pacman/engine/arena.js").Arena} arena
   * @param {Route} route
   */
  constructor(arena, route) {
    super();
    this.route = route;
    this.game = new Solo(arena, route.level);
    this.seek(route.inputs.length);
    const { status, player, frame } = this.game;
    const agrees = status === "cleared" && player.steps === route.length;
    setText(
      "#verdict",
      agrees
        ? "This page checked it by replaying his inputs against ghosts of its own, and he lives."
        : `This page’s replay disagrees: it ends in frame ${frame}, after ${counted(player.steps, "step")}.`,
    );
    this.seek(0);
    field("#scrubber").addEventListener("input", () => {
      this.pause();
      this.seek(field("#scrubber").valueAsNumber);
    });
  }

  get speed() {
    return Number(field("#speed").value);
  }

  get scene() {
    return { game: this.game, focus: this.game.player, showsTargets: field("#targets").checked };
  }

  get isAtEnd() {
    return this.game.status !== "playing" || this.game.frame >= this.route.inputs.length;
  }

  /** The engine only runs forwards, so going back starts again. @param {number} frame */
  seek(frame) {
    if (frame < this.game.frame) this.game = new Solo(this.game.arena, this.route.level);
    while (this.game.frame < frame && !this.isAtEnd) this.step();
  }

  step() {
    this.game.step([HEADINGS.indexOf(this.route.inputs[this.game.frame])]);
  }

  tick() {
    if (this.isAtEnd) {
      this.pause();
      return [];
    }
    this.step();
    return this.game.events;
  }

  toggle() {
    if (this.isAtEnd) this.seek(0);
    super.toggle();
  }

  refresh() {
    const { frame, player, pelletsLeft, isChase, status } = this.game;
    const seconds = (frame / FRAMES_A_SECOND).toFixed(1);
    setText("#watch-steps", player.steps);
    setText("#watch-pellets", pelletsLeft);
    setText("#watch-time", `${seconds} s`);
    setText("#watch-mode", isChase ? "Chase" : "Scatter");
    setText("#banner", status === "cleared" ? `Cleared in ${counted(player.steps, "step")}` : "");
    Object.assign(field("#scrubber"), { value: frame, ariaValueText: `${seconds} seconds` });
  }
}
