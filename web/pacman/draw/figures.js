/** How a player or a ghost looks in each of its states. */

import { reducedMotion } from "#common/dom.js";
import { inFrames } from "#pacman/engine/levels.js";
import { FRAMES } from "#pacman/engine/party.js";
import * as sprites from "#pacman/draw/sprites.js";

/** @typedef {import("#pacman/engine/game.js").Game} Game */

/** @type {Record<string, string>} */
export const GHOST_COLOURS = {
  blinky: "#ff5a5f",
  pinky: "#ffa3e0",
  inky: "#4fe0f0",
  clyde: "#ffab4a",
};
/** In Together, colour belongs to the players. */
const PLAIN_GHOST = "#9aa0bd";
const WARNING_FRAMES = inFrames(1.5);

/** A phase for what only decorates. @param {Game} game */
export const flourish = (game) => (reducedMotion.matches ? 0 : game.frame / 6);

/**
 * @param {sprites.Pen} pen
 * @param {Game} game
 * @param {import("#pacman/engine/ghost.js").Ghost} ghost
 */
export function drawGhost(pen, game, ghost) {
  if (ghost.isFrightened) return drawFrightened(pen, game);
  const colour = game.players.length > 1 ? PLAIN_GHOST : GHOST_COLOURS[ghost.data.name];
  if (ghost.isWhole) sprites.sheet(pen, colour, flourish(game));
  sprites.eyes(pen, ghost.state === "out" ? ghost.turn : ghost.heading);
}

/**
 * @param {sprites.Pen} pen
 * @param {Game} game
 */
function drawFrightened(pen, game) {
  // It pales as fright runs out, by blinking twice a second unless motion is reduced.
  const isPale = game.fright < WARNING_FRAMES && (reducedMotion.matches || game.fright % 30 < 15);
  sprites.sheet(pen, isPale ? sprites.WHITE : sprites.FRIGHT, flourish(game));
  sprites.gasp(pen, isPale ? sprites.FRIGHT : sprites.WHITE);
}

/**
 * @param {sprites.Pen} pen
 * @param {Game} game
 * @param {import("#pacman/engine/player.js").Player} player
 */
export function drawPlayer(pen, game, player) {
  const { colour } = sprites.SEATS[player.seat];
  const isParty = game.players.length > 1;
  if (player.away > 0) pen.globalAlpha = 0.35;
  if (player.starred > 0) {
    sprites.star(pen, 9, 6.4, 7.5 + (3.5 * player.starred) / FRAMES.starred, flourish(game) / 2);
    sprites.disc(pen, sprites.NIGHT, 0, 0, 6.1);
  }
  if (player.form === "pacman") {
    // The mouth works as he travels, so it rests when he does.
    const gape = Math.abs(Math.cos(((player.x + player.y) * Math.PI) / 16));
    sprites.pacman(pen, colour, player.heading, 0.15 + 0.85 * gape);
  } else if (game.fright > 0) drawFrightened(pen, game);
  else {
    sprites.sheet(pen, colour, flourish(game));
    sprites.eyes(pen, player.heading);
  }
  if (player.shielded > 0) sprites.ring(pen, sprites.WHITE, 8.5, player.shielded / FRAMES.shielded);
  if (isParty && player.energized > 0) {
    sprites.ring(pen, "#8fa0ff", 7.3, player.energized / game.level.frightFrames);
  }
  if (isParty) sprites.hat(pen, player.seat);
}
