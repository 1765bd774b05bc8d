/** Where things go in Together, so that nobody is favoured. */

/** @typedef {import("#pacman/engine/arena.js").Arena} Arena */

const CLEAR_OF_GHOSTS = 5;
const CLEAR_OF_PLAYERS = 6;

/**
 * The tiles nearest to the middles of the maze's quarters, away from where ghosts set out. The
 * first two are opposite each other. In a symmetric maze all four are mirror images.
 * @param {Arena} arena
 */
export function startingPlaces(arena) {
  const [right, bottom] = [arena.width - 1, arena.height - 1];
  /** @type {number[]} */
  const places = [];
  for (const [across, down] of [
    [1, 1],
    [3, 3],
    [3, 1],
    [1, 3],
  ]) {
    const costs = arena.floor.map((tile) => {
      const isCrowded = places.includes(tile);
      const isRisky = arena.waysHome.some((steps) => steps[tile] < CLEAR_OF_GHOSTS);
      const offQuarter = arena.gap(tile, [(across * right) / 4, (down * bottom) / 4]);
      // A tie goes outwards, since reading order would break the symmetry.
      const outwards = arena.gap(tile, [right / 2, bottom / 2]) / 2 ** 24;
      return (2 * Number(isRisky) + Number(isCrowded)) * 2 ** 20 + offQuarter - outwards;
    });
    places.push(cheapest(arena, costs)[0]);
  }
  return places;
}

/**
 * The tiles that are most nearly the same number of steps from each of these, and not close by.
 * @param {Arena} arena
 * @param {number[]} tiles
 */
export function evenlyFarFrom(arena, tiles) {
  const fields = tiles.map((tile) => arena.stepsFrom(tile));
  const costs = arena.floor.map((tile) => {
    const steps = fields.map((field) => field[tile]);
    const nearest = Math.min(...steps);
    return Math.max(...steps) - nearest + 4 * Math.max(0, CLEAR_OF_PLAYERS - nearest);
  });
  return cheapest(arena, costs);
}

/**
 * @param {Arena} arena
 * @param {number[]} costs One for each tile of its floor.
 */
function cheapest(arena, costs) {
  const least = costs.reduce((a, b) => Math.min(a, b));
  return arena.floor.filter((_, number) => costs[number] === least);
}
