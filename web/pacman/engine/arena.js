/**
 * What `arena_of` gives in Python. A point is a tile's column and row.
 * @typedef {[number, number]} Point
 * @typedef {object} GhostData
 * @property {string} name
 * @property {Point} start
 * @property {Point} home
 * @property {Point} entrance
 * @property {string} heading
 * @property {Point} corner
 * @typedef {object} ArenaData
 * @property {number} width
 * @property {number} height
 * @property {number[][]} exits
 * @property {Point} start
 * @property {Point[]} pellets
 * @property {Point[]} energizers
 * @property {Point | null} door
 * @property {GhostData[]} ghosts
 * @property {Point[]} tunnel
 * @property {Point[]} no_up
 */

export const TILE = 8;
export const CENTRE = 4;
/** Headings are numbered in the order that breaks a ghost's ties. */
export const HEADINGS = "ULDR";
export const [UP, LEFT, DOWN, RIGHT] = [0, 1, 2, 3];
export const ACROSS = [0, -1, 0, 1];
export const DOWNWARD = [-1, 0, 1, 0];
/** No heading, no tile or no distance. */
export const NONE = -1;
export const [PELLET, ENERGIZER] = [1, 2];

/** @param {number} heading */
export const reverse = (heading) => heading ^ 2;

/**
 * The heading nearest to a movement.
 * @param {number} across
 * @param {number} down
 */
export function headingOf(across, down) {
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? LEFT : RIGHT;
  return down < 0 ? UP : DOWN;
}

/** A maze whose tiles are numbered in reading order. Nothing in it changes during a game. */
export class Arena {
  /** @param {ArenaData} data */
  constructor(data) {
    const { width, height } = data;
    this.data = data;
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.start = this.tileAt(data.start);
    this.neighbours = new Int32Array(4 * this.size).map((_, slot) => {
      const [column, row] = this.pointOf(slot >> 2);
      const heading = slot & 3;
      if (!(data.exits[row][column] & (1 << heading))) return NONE;
      const across = (column + ACROSS[heading] + width) % width;
      return this.tileAt([across, (row + DOWNWARD[heading] + height) % height]);
    });
    this.isTunnel = this.marked(data.tunnel);
    this.isNoUp = this.marked(data.no_up);
    this.food = this.marked(data.pellets);
    for (const point of data.energizers) this.food[this.tileAt(point)] = ENERGIZER;
    const fromStart = this.stepsFrom(this.start);
    this.floor = [...fromStart.keys()].filter((tile) => fromStart[tile] !== NONE);
    this.waysHome = data.ghosts.map((ghost) => this.stepsFrom(this.tileAt(ghost.entrance)));
  }

  /** @param {Point} point */
  tileAt([column, row]) {
    return row * this.width + column;
  }

  /**
   * @param {number} tile
   * @returns {Point}
   */
  pointOf(tile) {
    return [tile % this.width, Math.floor(tile / this.width)];
  }

  /**
   * The tile that lies one step away, or NONE for a wall.
   * @param {number} tile
   * @param {number} heading
   */
  next(tile, heading) {
    return this.neighbours[4 * tile + heading];
  }

  /**
   * The square of the straight distance, in tiles.
   * @param {number} tile
   * @param {Point} point
   */
  gap(tile, point) {
    const across = (tile % this.width) - point[0];
    const down = Math.floor(tile / this.width) - point[1];
    return across * across + down * down;
  }

  /** @param {number} origin */
  stepsFrom(origin) {
    const steps = new Int32Array(this.size).fill(NONE);
    const queue = [origin];
    steps[origin] = 0;
    for (const tile of queue) {
      for (let heading = 0; heading < 4; heading++) {
        const next = this.next(tile, heading);
        if (next === NONE || steps[next] !== NONE) continue;
        steps[next] = steps[tile] + 1;
        queue.push(next);
      }
    }
    return steps;
  }

  /** @param {Point[]} points */
  marked(points) {
    const marks = new Uint8Array(this.size);
    for (const point of points) marks[this.tileAt(point)] = 1;
    return marks;
  }
}
