/** The figures. Each is drawn about the origin, in the maze's pixels. */

import { ACROSS, DOWNWARD, LEFT } from "#pacman/engine/arena.js";

/** @typedef {CanvasRenderingContext2D} Context */

export const NIGHT = "#0d1024";
export const WHITE = "#f6f4ff";
export const FRIGHT = "#4358f0";
export const FOOD = "#f3ddc0";
const STAR = "#ff6b4a";
const RADIUS = 5.6;
const TURN = 2 * Math.PI;

/** The four seats. A hat tells them apart where colour cannot, and stays on a player's ghost. */
export const SEATS = [
  { name: "Crown", colour: "#ffd84a", hat: "M-4-4.2l-.8-5.4 2.8 2.4 2-3.6 2 3.6 2.8-2.4-.8 5.4z" },
  { name: "Bow", colour: "#ff8ad0", hat: "M0-6.2l-5.4-3.4v6.4zl5.4-3.4v6.4z" },
  { name: "Topper", colour: "#56e6a5", hat: "M-5.4-3.8v-1.8h2.4v-5h6v5h2.4v1.8z" },
  {
    name: "Horns",
    colour: "#6cccff",
    hat: "M-4.4-2.6q-3.6-3-1.6-8 1 4 4.6 5zM4.4-2.6q3.6-3 1.6-8-1 4-4.6 5z",
  },
];

/**
 * @param {Context} ctx
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function disc(ctx, colour, x, y, radius) {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, TURN);
  ctx.fill();
}

/**
 * @param {Context} ctx
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function energizer(ctx, x, y, radius) {
  disc(ctx, FRIGHT, x, y, radius);
  disc(ctx, WHITE, x, y, 0.65 * radius);
}

/**
 * @param {Context} ctx
 * @param {string} colour
 * @param {number} heading
 * @param {number} gape From 0, shut, to 1, wide open.
 */
export function pacman(ctx, colour, heading, gape) {
  const jaw = 0.05 + 0.8 * gape;
  ctx.save();
  if (heading === LEFT) ctx.scale(-1, 1);
  else ctx.rotate(Math.atan2(DOWNWARD[heading], ACROSS[heading]));
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.moveTo(-1.2, 0);
  ctx.arc(0, 0, RADIUS, jaw, TURN - jaw);
  ctx.fill();
  disc(ctx, NIGHT, -0.6, -3, 0.9);
  ctx.restore();
}

/**
 * @param {Context} ctx
 * @param {string} colour
 * @param {number} sway The phase of its hem, in radians.
 */
export function sheet(ctx, colour, sway) {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.arc(0, -0.4, RADIUS - 0.3, Math.PI, 0);
  for (let along = 1; along >= -1; along -= 0.125) {
    ctx.lineTo(along * (RADIUS - 0.3), 4.8 + 0.8 * Math.sin(along * 8 + sway));
  }
  ctx.fill();
}

/**
 * @param {Context} ctx
 * @param {number} heading
 */
export function eyes(ctx, heading) {
  for (const side of [-2.1, 2.1]) {
    const [x, y] = [side + 0.5 * ACROSS[heading], -1 + 0.5 * DOWNWARD[heading]];
    disc(ctx, WHITE, x, y, 1.8);
    disc(ctx, NIGHT, x + 0.8 * ACROSS[heading], y + 0.8 * DOWNWARD[heading], 1);
  }
}

/**
 * @param {Context} ctx
 * @param {string} colour
 */
export function gasp(ctx, colour) {
  disc(ctx, colour, -2, -1.6, 0.9);
  disc(ctx, colour, 2, -1.6, 0.9);
  disc(ctx, colour, 0, 1.6, 1.5);
}

/**
 * @param {Context} ctx
 * @param {number} seat
 */
export function hat(ctx, seat) {
  const shape = new Path2D(SEATS[seat].hat);
  Object.assign(ctx, { fillStyle: WHITE, strokeStyle: NIGHT, lineWidth: 1.2 });
  ctx.stroke(shape);
  ctx.fill(shape);
}

/**
 * @param {Context} ctx
 * @param {number} points
 * @param {number} inner
 * @param {number} outer
 * @param {number} spin In radians.
 */
export function star(ctx, points, inner, outer, spin) {
  ctx.fillStyle = STAR;
  ctx.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const angle = spin + (corner * Math.PI) / points;
    const reach = corner % 2 ? inner : outer;
    ctx.lineTo(reach * Math.sin(angle), -reach * Math.cos(angle));
  }
  ctx.fill();
}

/**
 * @param {Context} ctx
 * @param {string} colour
 * @param {number} radius
 * @param {number} share How much of the circle to draw, clockwise from the top.
 */
export function ring(ctx, colour, radius, share = 1) {
  Object.assign(ctx, { strokeStyle: colour, lineWidth: 1 });
  ctx.beginPath();
  ctx.arc(0, 0, radius, -TURN / 4, TURN * (share - 1 / 4));
  ctx.stroke();
}

/**
 * Text that is moved in from the canvas's edges, so that none of it is cut off.
 * @param {Context} ctx
 * @param {string} colour
 * @param {string} text
 * @param {number} y
 * @param {number} size
 */
export function label(ctx, colour, text, y, size) {
  ctx.font = `800 ${size}px system-ui, sans-serif`;
  Object.assign(ctx, { textAlign: "center", textBaseline: "middle", lineWidth: size / 2.5 });
  Object.assign(ctx, { fillStyle: colour, strokeStyle: NIGHT });
  const { a: scale, e: left, f: top } = ctx.getTransform();
  /** @type {(at: number, reach: number, origin: number, length: number) => number} */
  const inside = (at, reach, origin, length) =>
    Math.max(reach - origin / scale, Math.min(at, (length - origin) / scale - reach));
  const across = inside(0, ctx.measureText(text).width / 2 + 1, left, ctx.canvas.width);
  const down = inside(y, size / 2, top, ctx.canvas.height);
  ctx.strokeText(text, across, down);
  ctx.fillText(text, across, down);
}
