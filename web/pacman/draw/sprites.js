/** The figures. Each is drawn about the origin, in the maze's pixels. */

import { ACROSS, DOWNWARD, LEFT } from "#pacman/engine/arena.js";

/** @typedef {CanvasRenderingContext2D} Pen */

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
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function disc(pen, colour, x, y, radius) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function energizer(pen, x, y, radius) {
  disc(pen, FRIGHT, x, y, radius);
  disc(pen, WHITE, x, y, 0.65 * radius);
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} heading
 * @param {number} gape From 0, shut, to 1, wide open.
 */
export function pacman(pen, colour, heading, gape) {
  const jaw = 0.05 + 0.8 * gape;
  pen.save();
  if (heading === LEFT) pen.scale(-1, 1);
  else pen.rotate(Math.atan2(DOWNWARD[heading], ACROSS[heading]));
  pen.fillStyle = colour;
  pen.beginPath();
  pen.moveTo(-1.2, 0);
  pen.arc(0, 0, RADIUS, jaw, TURN - jaw);
  pen.fill();
  disc(pen, NIGHT, -0.6, -3, 0.9);
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} sway The phase of its hem, in radians.
 */
export function sheet(pen, colour, sway) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(0, -0.4, RADIUS - 0.3, Math.PI, 0);
  for (let along = 1; along >= -1; along -= 0.125) {
    pen.lineTo(along * (RADIUS - 0.3), 4.8 + 0.8 * Math.sin(along * 8 + sway));
  }
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {number} heading
 */
export function eyes(pen, heading) {
  for (const side of [-2.1, 2.1]) {
    const [x, y] = [side + 0.5 * ACROSS[heading], -1 + 0.5 * DOWNWARD[heading]];
    disc(pen, WHITE, x, y, 1.8);
    disc(pen, NIGHT, x + 0.8 * ACROSS[heading], y + 0.8 * DOWNWARD[heading], 1);
  }
}

/**
 * @param {Pen} pen
 * @param {string} colour
 */
export function gasp(pen, colour) {
  disc(pen, colour, -2, -1.6, 0.9);
  disc(pen, colour, 2, -1.6, 0.9);
  disc(pen, colour, 0, 1.6, 1.5);
}

/**
 * @param {Pen} pen
 * @param {number} seat
 */
export function hat(pen, seat) {
  const shape = new Path2D(SEATS[seat].hat);
  Object.assign(pen, { fillStyle: WHITE, strokeStyle: NIGHT, lineWidth: 1.2 });
  pen.stroke(shape);
  pen.fill(shape);
}

/**
 * @param {Pen} pen
 * @param {number} points
 * @param {number} inner
 * @param {number} outer
 * @param {number} spin In radians.
 */
export function star(pen, points, inner, outer, spin) {
  pen.fillStyle = STAR;
  pen.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const angle = spin + (corner * Math.PI) / points;
    const reach = corner % 2 ? inner : outer;
    pen.lineTo(reach * Math.sin(angle), -reach * Math.cos(angle));
  }
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} radius
 * @param {number} share How much of the circle to draw, clockwise from the top.
 */
export function ring(pen, colour, radius, share = 1) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: 1 });
  pen.beginPath();
  pen.arc(0, 0, radius, -TURN / 4, TURN * (share - 1 / 4));
  pen.stroke();
}

/**
 * Text that is moved in from the canvas's edges, so that none of it is cut off.
 * @param {Pen} pen
 * @param {string} colour
 * @param {string} text
 * @param {number} y
 * @param {number} size
 */
export function label(pen, colour, text, y, size) {
  pen.font = `800 ${size}px system-ui, sans-serif`;
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineWidth: size / 2.5 });
  Object.assign(pen, { fillStyle: colour, strokeStyle: NIGHT });
  const { a: scale, e: left, f: top } = pen.getTransform();
  /** @type {(at: number, reach: number, origin: number, length: number) => number} */
  const inside = (at, reach, origin, length) =>
    Math.max(reach - origin / scale, Math.min(at, (length - origin) / scale - reach));
  const across = inside(0, pen.measureText(text).width / 2 + 1, left, pen.canvas.width);
  const down = inside(y, size / 2, top, pen.canvas.height);
  pen.strokeText(text, across, down);
  pen.fillText(text, across, down);
}
