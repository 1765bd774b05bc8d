import { ACROSS, DOWNWARD, UP } from "#pacman/engine/arena.js";

const CLYDE_SHY_TILES = 8;

/**
 * The tile that a ghost steers for. It may lie outside the maze.
 * @param {import("#pacman/engine/ghost.js").Ghost} ghost
 * @param {import("#pacman/engine/game.js").Game} game
 * @returns {import("#pacman/engine/arena.js").Point}
 */
export function targetOf(ghost, game) {
  const { arena } = game;
  const { corner, name } = ghost.data;
  const quarry = (game.isChase || game.hurry(ghost) > 0) && game.quarryOf(ghost);
  if (!quarry) return corner;
  switch (name) {
    case "pinky":
      return ahead(quarry, 4);
    case "inky": {
      const [pivot, blinky] = [ahead(quarry, 2), arena.pointOf(game.ghosts[0].tile)];
      return [2 * pivot[0] - blinky[0], 2 * pivot[1] - blinky[1]];
    }
    case "clyde":
      if (arena.gap(ghost.tile, arena.pointOf(quarry.tile)) < CLYDE_SHY_TILES ** 2) return corner;
  }
  return arena.pointOf(quarry.tile);
}

/**
 * @param {import("#pacman/engine/player.js").Player} player
 * @param {number} tiles
 * @returns {import("#pacman/engine/arena.js").Point}
 */
function ahead({ arena, tile, heading }, tiles) {
  const [column, row] = arena.pointOf(tile);
  // The cabinet's slip: ahead of a Pac-Man who faces up is also to his left.
  const across = heading === UP ? -1 : ACROSS[heading];
  return [column + tiles * across, row + tiles * DOWNWARD[heading]];
}
