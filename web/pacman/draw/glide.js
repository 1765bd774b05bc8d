import { TILE } from "#pacman/engine/arena.js";

/** @typedef {import("#pacman/engine/actor.js").Actor} Actor */

const CATCH_UP = 0.6;

/**
 * Where to draw each actor. The engine moves it by 0, 1 or 2 whole pixels, 60 times a second, which
 * would judder on a large or fast screen. So the picture trails it by less than a frame's travel.
 */
export class Glide {
  /** @type {WeakMap<Actor, { from: number[], to: number[] }>} */
  paths = new WeakMap();

  /** Call it after each frame. @param {Actor} actor */
  follow(actor) {
    const from = this.pathOf(actor).to;
    const to = [actor.x, actor.y].map((at, axis) => from[axis] + CATCH_UP * (at - from[axis]));
    this.paths.set(actor, { from, to });
  }

  /**
   * @param {Actor} actor
   * @param {number} part Of the way to the next frame.
   */
  placeOf(actor, part) {
    const { from, to } = this.pathOf(actor);
    return { x: from[0] + part * (to[0] - from[0]), y: from[1] + part * (to[1] - from[1]) };
  }

  /** A jump, as through a tunnel, is not smoothed. @param {Actor} actor */
  pathOf(actor) {
    const path = this.paths.get(actor);
    if (path && Math.hypot(actor.x - path.to[0], actor.y - path.to[1]) < TILE) return path;
    return { from: [actor.x, actor.y], to: [actor.x, actor.y] };
  }
}
