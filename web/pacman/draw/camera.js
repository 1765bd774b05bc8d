import { TILE } from "#pacman/engine/arena.js";

/** @typedef {import("#pacman/engine/actor.js").Actor} Actor */

// In CSS pixels. Where a tile would be smaller, the view follows one player instead.
const SMALLEST_TILE = 8;
const FOLLOWING_TILE = 16;
const LARGEST_TILE = 48;
// Room for a hat above the top corridor.
const MARGIN = 2;
const CATCH_UP = 0.6;

/**
 * Which part of the maze shows on a canvas, and how large.
 * @param {import("#pacman/engine/arena.js").Arena} arena
 * @param {HTMLCanvasElement} canvas
 * @param {{ x: number, y: number } | undefined} focus
 */
export function aim(arena, canvas, focus) {
  const [width, height] = [arena.width * TILE, arena.height * TILE];
  const fit = Math.min(canvas.width / (width + 2 * MARGIN), canvas.height / (height + 2 * MARGIN));
  const unit = devicePixelRatio / TILE;
  const follows = focus && fit < SMALLEST_TILE * unit;
  const scale = follows ? FOLLOWING_TILE * unit : Math.min(fit, LARGEST_TILE * unit);
  /** @type {(room: number, length: number, at: number) => number} */
  const origin = (room, length, at) =>
    room >= length ? (length - room) / 2 : Math.max(0, Math.min(at - room / 2, length - room));
  const x = origin(canvas.width / scale, width, focus?.x ?? 0);
  const y = origin(canvas.height / scale, height, focus?.y ?? 0);
  return {
    /** From the maze's pixels to the canvas's. */
    transform: new DOMMatrix([scale, 0, 0, scale, -x * scale, -y * scale]),
    /** The size of text that can be read, in the maze's pixels. */
    textSize: Math.max(5.5, (11 * devicePixelRatio) / scale),
    extent: {
      left: Math.max(0, Math.floor(x / TILE)),
      top: Math.max(0, Math.floor(y / TILE)),
      right: Math.min(arena.width, Math.ceil((x + canvas.width / scale) / TILE)),
      bottom: Math.min(arena.height, Math.ceil((y + canvas.height / scale) / TILE)),
    },
  };
}

/**
 * Where to draw each actor. The engine moves it by 0, 1 or 2 whole pixels, 60 times a second, which
 * would judder on a large or fast screen. So the picture trails it by less than a frame's travel.
 */
export class Interpolator {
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
