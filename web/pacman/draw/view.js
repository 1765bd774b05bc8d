import { CENTRE, ENERGIZER, NONE, TILE } from "#pacman/engine/arena.js";
import { Interpolator, aim } from "#pacman/draw/camera.js";
import { Effects, drawEffect } from "#pacman/draw/effects.js";
import { GHOST_COLOURS, drawGhost, drawPlayer, flourish } from "#pacman/draw/figures.js";
import * as sprites from "#pacman/draw/sprites.js";
import { targetOf } from "#pacman/engine/ghost.js";
import { drawWalls, withHollowHouse } from "#pacman/draw/walls.js";

/**
 * @typedef {import("#pacman/engine/game.js").Game} Game
 * @typedef {object} Scene
 * @property {Game} game
 * @property {import("#pacman/engine/player.js").Player} [focus] Whom to follow in a very large maze.
 * @property {string[]} [tags] A word to put under each player.
 * @property {boolean} [showsTargets]
 */

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {sprites.Context} */ (canvas.getContext("2d"));

/** Draws a game on the canvas. */
export class View {
  effects = new Effects();
  motion = new Interpolator();
  walls = document.createElement("canvas");
  wallsDrawnFor = "";

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("#pacman/engine/arena.js").Arena} arena
   * @param {string[]} rows
   */
  constructor(canvas, arena, rows) {
    this.canvas = canvas;
    this.arena = arena;
    this.rows = withHollowHouse(rows, arena.data);
    this.ctx = contextOf(canvas);
  }

  /** Call it after each frame. @param {Game} game */
  follow(game) {
    for (const actor of [...game.players, ...game.ghosts]) this.motion.follow(actor);
  }

  /**
   * @param {Scene} scene
   * @param {number} part Of the way to the next frame.
   */
  draw({ game, focus, tags, showsTargets }, part) {
    const { ctx, canvas, arena, motion } = this;
    const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const camera = aim(arena, canvas, focus && motion.placeOf(focus, part));
    ctx.reset();
    ctx.drawImage(this.wallsFor(camera), 0, 0);
    ctx.setTransform(camera.transform);
    ctx.lineJoin = "round";
    this.drawFood(game, camera.extent);
    if (showsTargets) this.drawTargets(game, part);
    for (const ghost of game.ghosts) {
      this.at(motion.placeOf(ghost, part), () => drawGhost(ctx, game, ghost));
    }
    game.players.forEach((player, number) => {
      if (player.form === "out" || game.status === "caught") return;
      this.at(motion.placeOf(player, part), () => {
        drawPlayer(ctx, game, player);
        const [tag, { colour }] = [tags?.[number], sprites.SEATS[player.seat]];
        ctx.globalAlpha = 1;
        if (tag) sprites.label(ctx, colour, tag, 9 + camera.textSize / 2, 1.2 * camera.textSize);
      });
    });
    for (const { event, age } of this.effects.current()) {
      const place = centreOf(arena.pointOf(event.tile));
      this.at(place, () => drawEffect(ctx, event, age, camera.textSize));
    }
  }

  /**
   * @param {{ x: number, y: number }} place
   * @param {() => void} draw
   */
  at({ x, y }, draw) {
    this.ctx.save();
    this.ctx.translate(x, y);
    draw();
    this.ctx.restore();
  }

  /** The walls are drawn again only when the camera has moved. @param {ReturnType<aim>} camera */
  wallsFor({ transform, extent }) {
    const { width, height } = this.canvas;
    const key = [width, height, transform].join();
    if (key !== this.wallsDrawnFor) {
      this.wallsDrawnFor = key;
      const ctx = contextOf(Object.assign(this.walls, { width, height }));
      ctx.setTransform(transform);
      drawWalls(ctx, this.rows, extent);
    }
    return this.walls;
  }

  /**
   * @param {Game} game
   * @param {import("#pacman/draw/walls.js").Extent} extent
   */
  drawFood(game, { left, top, right, bottom }) {
    const { ctx, arena } = this;
    const pulse = Math.sin(flourish(game) / 2);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const food = game.food[arena.tileAt([column, row])];
        const { x, y } = centreOf([column, row]);
        if (food === ENERGIZER) sprites.energizer(ctx, x, y, 3.8 + 0.5 * pulse);
        else if (food) sprites.disc(ctx, sprites.FOOD, x, y, 1.1);
      }
    }
    if (game.star === NONE) return;
    this.at(centreOf(arena.pointOf(game.star)), () => sprites.star(ctx, 5, 3, 7, 0.3 * pulse));
  }

  /**
   * A dashed line from each ghost to its target, or as far towards it as the maze goes.
   * @param {Game} game
   * @param {number} part
   */
  drawTargets(game, part) {
    const { ctx, arena } = this;
    game.ghosts.forEach((ghost, number) => {
      if (ghost.state !== "out") return;
      const [column, row] = targetOf(ghost, game);
      /** @type {(index: number, count: number) => number} */
      const inside = (index, count) => Math.max(0, Math.min(index, count - 1));
      const target = centreOf([inside(column, arena.width), inside(row, arena.height)]);
      const from = this.motion.placeOf(ghost, part);
      const colour = GHOST_COLOURS[ghost.data.name];
      this.at(target, () => {
        sprites.ring(ctx, colour, 4.2 - 0.6 * number);
        Object.assign(ctx, { globalAlpha: 0.7, lineWidth: 0.6 });
        ctx.setLineDash([2, 2]);
        ctx.stroke(new Path2D(`M0 0L${from.x - target.x} ${from.y - target.y}`));
      });
    });
  }
}

/** @param {import("#pacman/engine/arena.js").Point} point */
const centreOf = ([column, row]) => ({ x: column * TILE + CENTRE, y: row * TILE + CENTRE });
