/** Plays strings of inputs on level 21, and prints every frame as the Python engine gives it. */

import { stdout } from "node:process";

import { Arena, HEADINGS } from "#pacman/engine/arena.js";
import { Solo } from "#pacman/engine/solo.js";

import { given } from "./given.js";

const pose = (name, { x, y, heading }, state) => [name, x, y, HEADINGS[heading], state];

function poses({ player, ghosts, isChase }) {
  const stateOf = (ghost) => (ghost.state !== "out" ? "house" : isChase ? "chase" : "scatter");
  return [
    pose("pacman", player, null),
    ...ghosts.map((ghost) => pose(ghost.data.name, ghost, stateOf(ghost))),
  ];
}

const arena = new Arena(given.arena);
const replays = given.plays.map((inputs) => {
  const game = new Solo(arena, 21);
  const frames = [poses(game)];
  while (game.status === "playing" && game.frame < inputs.length) {
    game.step([HEADINGS.indexOf(inputs[game.frame])]);
    frames.push(poses(game));
  }
  return { frames, outcome: game.status, steps: game.player.steps };
});
stdout.write(JSON.stringify(replays));
