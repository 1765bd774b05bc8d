/** Sets up situations in the arcade maze. Its row 5 is a corridor from column 1 to 26. */

import { Arena, NONE, RIGHT } from "#pacman/engine/arena.js";

import { given } from "./given.js";

export const arena = new Arena(given.arena);
export const at = (column, row = 5) => arena.tileAt([column, row]);

export function put(actor, tile, heading) {
  actor.placeOn(tile);
  Object.assign(actor, { heading, turn: heading, plan: heading, away: 0, shielded: 0 });
  if ("state" in actor) actor.state = "out";
  return actor;
}

/** Leaves one pellet in a far corner, and counts so many that Blinky does not speed up. */
export function sweep(game) {
  game.food.fill(0)[at(26, 29)] = 1;
  return game;
}

export function run(game, frames, inputs = [NONE, NONE, NONE, NONE]) {
  for (let frame = 0; frame < frames; frame++) game.step(inputs);
}

/** How many frames pass before something is so, or Infinity if it takes more than a minute. */
export function framesUntil(game, isSo) {
  for (let frames = 0; frames <= 3600; frames++, run(game, 1)) if (isSo()) return frames;
  return Infinity;
}

/** In percent: from the pixels of 8 frames, with the credit that is left over. */
export function speed(game, actor, tile) {
  const { x } = Object.assign(put(actor, tile, RIGHT), { still: 0, mustReverse: false });
  run(game, 8);
  return ((actor.x - x) * 80 + actor.credit) / 8;
}
