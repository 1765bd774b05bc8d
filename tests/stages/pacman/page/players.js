/** Stand-ins for people, which share no code with the bots. */

import { NONE } from "#pacman/engine/arena.js";

/** The first step of a shortest way to a wanted tile that keeps to the allowed ones. */
function wayTo({ arena, tile: origin }, isWanted, isAllowed = () => true, reach = Infinity) {
  const found = new Map([[origin, { first: NONE, steps: 0 }]]);
  for (const [tile, { first, steps }] of found) {
    if (steps > 0 && isWanted(tile, steps)) return first;
    for (let way = 0; way < 4 && steps < reach; way++) {
      const next = arena.next(tile, way);
      if (next === NONE || found.has(next) || !isAllowed(next, steps + 1)) continue;
      found.set(next, { first: steps ? first : way, steps: steps + 1 });
    }
  }
  return undefined;
}

function deciding(game, player, decide) {
  let [tile, choice] = [NONE, NONE];
  return () => {
    if (player.tile !== tile || game.frame % 15 === 0)
      [tile, choice] = [player.tile, decide() ?? NONE];
    return choice;
  };
}

const tilesOf = (actors) => actors.map(({ tile }) => tile);
const victims = (game, player) =>
  tilesOf(game.players.filter((other) => game.beats(player, other)));

/** Goes straight for the nearest pellet, and never looks up. */
export const careless = (game, player) =>
  deciding(game, player, () =>
    wayTo(player, (tile) =>
      player.isEating ? game.food[tile] : victims(game, player).includes(tile),
    ),
  );

/** As a ghost, goes straight for the Pac-Man, ring or no ring, and rides on him. */
export const vengeful = (game, player) =>
  deciding(game, player, () => {
    const prey = game.players.find(({ isEating }) => isEating);
    return prey.tile === player.tile ? prey.heading : wayTo(player, (tile) => tile === prey.tile);
  });

/** Keeps to tiles that it reaches before any danger, and hunts whatever is near and worth more. */
export function good(game, player) {
  const fields = new Map();
  const stepsFrom = (tile) =>
    fields.get(tile) ?? fields.set(tile, game.arena.stepsFrom(tile)).get(tile);
  return deciding(game, player, () => {
    const ghosts = player.isEating ? game.ghosts.filter(({ state }) => state === "out") : [];
    const isSafeToEat = (ghost) => ghost.isFrightened && game.fright > 30;
    const rivals = game.players.filter((other) => game.beats(other, player));
    const dangers = tilesOf([...ghosts.filter((ghost) => !isSafeToEat(ghost)), ...rivals]).map(
      stepsFrom,
    );
    const isSafe = (tile, steps) => steps > 8 || dangers.every((field) => field[tile] > steps + 1);
    const prizes = [
      ...victims(game, player),
      ...(player.energized > 30 ? tilesOf(ghosts.filter(isSafeToEat)) : []),
      ...(player.isEating ? [game.star] : []),
    ];
    return (
      wayTo(player, (tile) => prizes.includes(tile), isSafe, player.isEating ? 20 : Infinity) ??
      wayTo(player, (tile) => game.food[tile], isSafe) ??
      wayTo(player, (_, steps) => steps > 3, isSafe)
    );
  });
}
