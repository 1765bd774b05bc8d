/** Plays seeded games of Together, and prints how each went. */

import { stdout } from "node:process";

import { Arena } from "#pacman/engine/arena.js";
import { Bot, SKILLS } from "#pacman/engine/bot.js";
import { Party } from "#pacman/engine/party.js";

import { given } from "./given.js";
import * as people from "./players.js";

const GIVE_UP_FRAMES = 10 * 60 * 60;

function inputsOf(kind, game, player) {
  if (kind in people) return people[kind](game, player);
  const bot = new Bot(game, player, SKILLS[kind]);
  return () => bot.input();
}

function play(arena, seed) {
  const game = new Party(arena, [...given.seats.keys()], seed);
  const seats = given.seats.map((kind, seat) => inputsOf(kind, game, game.players[seat]));
  const happened = new Set();
  const haunted = []; // for each steal, the frames since the thief appeared as a ghost
  const appearedAt = new Map();
  while (game.status === "playing" && game.frame < GIVE_UP_FRAMES) {
    for (const player of game.players) if (player.away > 0) appearedAt.set(player, game.frame + 1);
    game.step(seats.map((input) => input()));
    for (const { kind, player } of game.events) {
      happened.add(kind);
      if (kind === "life stolen") haunted.push(game.frame - appearedAt.get(player));
    }
  }
  const winners = game.leaders.map(({ seat, start }) => ({ seat, start }));
  return { status: game.status, frames: game.frame, winners, haunted, happened: [...happened] };
}

const arena = new Arena(given.arena);
stdout.write(JSON.stringify(Array.from({ length: given.games }, (_, seed) => play(arena, seed))));
