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
 * @param {sprites.Context} ctx
 * @param {Game} game
 * @param {import("#pacman/engine/ghost.js").Ghost} ghost
 */
export function drawGhost(ctx, game, ghost) {
  if (ghost.isFrightened) return drawFrightened(ctx, game);
  const colour = game.players.length > 1 ? PLAIN_GHOST : GHOST_COLOURS[ghost.data.name];
  if (ghost.isWhole) sprites.sheet(ctx, colour, flourish(game));
  sprites.eyes(ctx, ghost.state === "out" ? ghost.turn : ghost.heading);
}

/**
 * @param {sprites.Context} ctx
 * @param {Game} game
 */
function drawFrightened(ctx, game) {
  // It pales as fright runs out, by blinking twice a second unless motion is reduced.
  const isPale = game.fright < WARNING_FRAMES && (reducedMotion.matches || game.fright % 30 < 15);
  sprites.sheet(ctx, isPale ? sprites.WHITE : sprites.FRIGHT, flourish(game));
  sprites.gasp(ctx, isPale ? sprites.FRIGHT : sprites.WHITE);
}

/**
 * @param {sprites.Context} ctx
 * @param {Game} game
 * @param {import("#pacman/engine/player.js").Player} player
 */
export function drawPlayer(ctx, game, player) {
  const { colour } = sprites.SEATS[player.seat];
  const isParty = game.players.length > 1;
  if (player.away > 0) ctx.globalAlpha = 0.35;
  else if (player.dazed > 0) ctx.globalAlpha = 0.55;
  if (player.starred > 0) {
    sprites.star(ctx, 9, 6.4, 7.5 + (3.5 * player.starred) / FRAMES.starred, flourish(game) / 2);
    sprites.disc(ctx, sprites.NIGHT, 0, 0, 6.1);
  }
  if (player.form === "pacman") {
    // The mouth works as he travels, so it rests when he does.
    const gape = Math.abs(Math.cos(((player.x + player.y) * Math.PI) / 16));
    sprites.pacman(ctx, colour, player.heading, 0.15 + 0.85 * gape);
  } else if (game.fright > 0) drawFrightened(ctx, game);
  else {
    sprites.sheet(ctx, colour, flourish(game));
    sprites.eyes(ctx, player.heading);
  }
  if (player.shielded > 0) sprites.ring(ctx, sprites.WHITE, 8.5, player.shielded / FRAMES.shielded);
  if (isParty && player.energized > 0) {
    sprites.ring(ctx, "#8fa0ff", 7.3, player.energized / game.level.frightFrames);
  }
  if (isParty) sprites.hat(ctx, player.seat);
}
