import { RIGHT } from "#pacman/engine/arena.js";
import { GHOST_COLOURS } from "#pacman/draw/figures.js";
import * as sprites from "#pacman/draw/sprites.js";

const SIDE = 96;
const SCALE = 5;

/** A new canvas that shows a seat's Pac-Man. @param {number} seat */
export function seatIcon(seat) {
  const icon = document.createElement("canvas");
  Object.assign(icon.dataset, { icon: "pacman", seat });
  paintIcon(icon);
  return icon;
}

/**
 * Draws a figure of the game in a small canvas, for the scoreboard and the rules.
 * @param {HTMLCanvasElement} canvas Its `data-icon` names the figure, and `data-seat` any player.
 */
export function paintIcon(canvas) {
  canvas.width = canvas.height = SIDE;
  const ctx = /** @type {sprites.Context} */ (canvas.getContext("2d"));
  const { icon = "", seat } = canvas.dataset;
  const colour = seat ? sprites.SEATS[Number(seat)].colour : GHOST_COLOURS[icon];
  ctx.setTransform(SCALE, 0, 0, SCALE, SIDE / 2, SIDE / 2 + (seat ? 2.5 * SCALE : 0));
  if (icon === "pacman") sprites.pacman(ctx, colour, RIGHT, 0.8);
  else if (icon === "pellet") sprites.disc(ctx, sprites.FOOD, 0, 0, 1.6);
  else if (icon === "energizer") sprites.energizer(ctx, 0, 0, 4.5);
  else if (icon === "star") sprites.star(ctx, 5, 3, 7, 0);
  else if (icon === "frightened") {
    sprites.sheet(ctx, sprites.FRIGHT, 0);
    sprites.gasp(ctx, sprites.WHITE);
  } else {
    if (icon !== "out") sprites.sheet(ctx, colour, 0);
    sprites.eyes(ctx, RIGHT);
  }
  if (seat) sprites.hat(ctx, Number(seat));
}
