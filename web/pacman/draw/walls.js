import { TILE } from "#pacman/engine/arena.js";

const EDGE = "#7c6cf5";
const BODY = "#231f58";
const DOOR = "#ffb9dd";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Extent In tiles. */

/**
 * The drawing with the house emptied, since a maze may show it as a solid block.
 * @param {string[]} rows
 * @param {import("#pacman/engine/arena.js").ArenaData} arena
 */
export function withHollowHouse(rows, { door, ghosts }) {
  /** @type {(point: number[]) => number[][]} */
  const around = ([column, row]) =>
    [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [column + across, row + down]));
  const tiles = rows.map((row) => [...row]);
  for (const [column, row] of door ? ghosts.flatMap(({ home }) => around(home)) : []) {
    const isBuried = around([column, row]).every(([x, y]) => ["#", "-"].includes(rows[y]?.[x]));
    if (isBuried && rows[row][column] === "#") tiles[row][column] = " ";
  }
  return tiles.map((row) => row.join(""));
}

/**
 * Joins the centres of neighbouring walls with a thick line, then a thinner one over it. That
 * leaves a rounded outline for a maze of any shape, with room for figures wider than a tile.
 *
 * @param {CanvasRenderingContext2D} ctx
 * @param {string[]} rows
 * @param {Extent} extent
 */
export function drawWalls(ctx, rows, { left, top, right, bottom }) {
  const [lines, blocks, doors] = [new Path2D(), new Path2D(), new Path2D()];
  /** @type {(column: number, row: number) => boolean} */
  const isWall = (column, row) => rows[row]?.[column] === "#";
  for (let row = top - 1; row <= bottom; row++) {
    for (let column = left - 1; column <= right; column++) {
      const [x, y] = [(column + 0.5) * TILE, (row + 0.5) * TILE];
      if (rows[row]?.[column] === "-") {
        const upright = isWall(column, row - 1) && isWall(column, row + 1);
        if (upright) doors.rect(x - 0.7, y - 6, 1.4, 12);
        else doors.rect(x - 6, y - 0.7, 12, 1.4);
      }
      if (!isWall(column, row)) continue;
      const [beside, below] = [isWall(column + 1, row), isWall(column, row + 1)];
      lines.moveTo(x + (beside ? TILE : 0.01), y);
      lines.lineTo(x, y);
      if (below) lines.lineTo(x, y + TILE);
      if (beside && below && isWall(column + 1, row + 1)) blocks.rect(x, y, TILE, TILE);
    }
  }
  ctx.fillStyle = DOOR;
  ctx.fill(doors);
  Object.assign(ctx, { lineCap: "round", lineJoin: "round", strokeStyle: EDGE, lineWidth: 4.4 });
  ctx.stroke(lines);
  Object.assign(ctx, { strokeStyle: BODY, fillStyle: BODY, lineWidth: 2.6 });
  ctx.stroke(lines);
  ctx.fill(blocks);
}
