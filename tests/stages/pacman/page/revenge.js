/**
 * Stages the theft of a last life on each tile in turn. A fair bot is the thief, and its victim goes
 * straight after it. Prints the seconds until each life was stolen back, or null.
 */

import { stdout } from "node:process";

import { LEFT } from "#pacman/engine/arena.js";
import { Bot, SKILLS } from "#pacman/engine/bot.js";
import { Party } from "#pacman/engine/party.js";

import { vengeful } from "./players.js";
import { arena, put, run } from "./staging.js";

const WATCHED_FRAMES = 10 * 60;

function secondsUntilUndone(tile) {
  const game = new Party(arena, [0, 1], tile);
  const [thief, victim] = game.players.map((player) => put(player, tile, LEFT));
  game.ghosts = [];
  game.food[tile] = 0;
  Object.assign(thief, { form: "ghost", lives: 0 });
  victim.lives = 1;
  run(game, 1);
  const [bot, chase] = [new Bot(game, thief, SKILLS.fair), vengeful(game, victim)];
  for (let frames = 1; frames <= WATCHED_FRAMES; frames++) {
    game.step([bot.input(), chase()]);
    if (victim.lives > 0) return frames / 60;
  }
  return null;
}

stdout.write(JSON.stringify(arena.floor.map(secondsUntilUndone)));
