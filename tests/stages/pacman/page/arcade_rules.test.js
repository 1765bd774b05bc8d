/** The rules that the search's engine lacks, with the figures of docs/internals/ghosts.md. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { DOWN, ENERGIZER, LEFT, NONE, PELLET, RIGHT, UP } from "#pacman/engine/arena.js";
import { Clock } from "#pacman/clock.js";
import { Solo } from "#pacman/engine/solo.js";
import { targetOf } from "#pacman/engine/ghost.js";

import { arena, at, framesUntil, put, run, speed, sweep } from "./staging.js";

/** Pac-Man stands against a wall with nothing to eat, and cannot be caught. */
function quiet(level = 1, seed = 0) {
  const game = sweep(new Solo(arena, level, seed));
  put(game.player, at(1, 29), LEFT).shielded = Infinity;
  return game;
}

function feed(game, food = PELLET) {
  game.food[game.player.tile] = food;
  run(game, 1);
}

function loseALife(game) {
  put(game.player, game.ghosts[0].tile, UP);
  run(game, 1);
  game.goOn();
}

const waiting = (game) => game.ghosts.filter(({ state }) => state === "waiting").length;

for (const [levels, ...expected] of [
  [[1], 80, 75, 40, 90, 50],
  [[2, 4], 90, 85, 45, 95, 55],
  [[5, 18], 100, 95, 50, 100, 60],
  [[20], 100, 95, 50, 100, 95],
  [[21, 300], 90, 95, 50, 90, 95],
]) {
  test(`the speeds of level ${levels}`, () => {
    for (const level of levels) {
      const game = quiet(level);
      const [{ player }, [blinky]] = [game, game.ghosts];
      const speeds = [
        speed(game, player, at(2, 29)),
        speed(game, blinky, at(2)),
        speed(game, blinky, at(1, 14)),
      ];
      put(player, at(1, 29), LEFT);
      feed(game, ENERGIZER);
      assert.deepEqual(
        [...speeds, speed(game, player, at(2, 29)), speed(game, blinky, at(2))],
        expected,
      );
    }
  });
}

test("Clyde chases from eight tiles away, and not from seven", () => {
  const game = Object.assign(quiet(), { isChase: true });
  const clyde = game.ghosts[3];
  put(game.player, at(1), LEFT);
  assert.deepEqual(targetOf(put(clyde, at(9), LEFT), game), [1, 5]);
  assert.deepEqual(targetOf(put(clyde, at(8), LEFT), game), [0, 31]);
});

test("Blinky speeds up at each level's number of pellets, and more at half of it", () => {
  const numbers = [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120];
  numbers.forEach((number, index) => {
    const [plain, ...hurried] = [number + 1, number, number / 2 + 1, number / 2].map(
      (pelletsLeft) => {
        const game = Object.assign(quiet(index + 1), { pelletsLeft });
        return speed(game, game.ghosts[0], at(2));
      },
    );
    assert.deepEqual(hurried, [plain + 5, plain + 5, plain + 10]);
  });
});

for (const [level, ...seconds] of [
  [1, 7, 20, 7, 20, 5, 20, 5],
  [2, 7, 20, 7, 20, 5, 1033, 1 / 60],
  [4, 7, 20, 7, 20, 5, 1033, 1 / 60],
  [5, 5, 20, 5, 20, 5, 1037, 1 / 60],
]) {
  test(`scatter and chase take turns on level ${level}, and end in chase`, () => {
    const game = Object.assign(quiet(level), { ghosts: [] });
    const spells = [0];
    for (let isChase = false; game.frame < 70_000; isChase = game.isChase) {
      run(game, 1);
      spells[spells.length - 1]++;
      if (game.isChase !== isChase) spells.push(0);
    }
    assert.deepEqual(
      spells.slice(0, -1).map((frames) => frames / 60),
      seconds,
    );
    assert.ok(game.isChase);
  });
}

test("fright lasts as long as the level says", () => {
  const seconds = Array.from({ length: 21 }, (_, index) => {
    const game = quiet(index + 1);
    feed(game, ENERGIZER);
    return framesUntil(game, () => !game.ghosts[0].isFrightened) / 60;
  });
  assert.deepEqual(seconds, [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0]);
});

test("the clock of the modes stops during fright, and restarts with each life", () => {
  const game = quiet();
  feed(game, ENERGIZER);
  assert.equal(1 + framesUntil(game, () => game.isChase), (6 + 7) * 60);
  loseALife(game);
  sweep(game).player.shielded = Infinity;
  assert.equal(
    framesUntil(game, () => game.isChase),
    7 * 60,
  );
});

test("an energizer turns a ghost round", () => {
  const game = quiet();
  const blinky = put(game.ghosts[0], at(2), RIGHT);
  feed(game, ENERGIZER);
  run(game, 16);
  assert.equal(blinky.heading, LEFT);
});

test("a frightened ghost turns at random, even up from a no-turn tile, but never back", () => {
  const waysOut = (food) =>
    Array.from({ length: 30 }, (_, seed) => {
      const game = quiet(1, seed);
      feed(game, food);
      const blinky = Object.assign(put(game.ghosts[0], at(14, 23), LEFT), { mustReverse: false });
      framesUntil(game, () => blinky.tile === at(12, 23));
      return blinky.turn;
    });
  assert.deepEqual(new Set(waysOut(PELLET)), new Set([LEFT]));
  assert.deepEqual(new Set(waysOut(ENERGIZER)), new Set([UP, LEFT]));
});

test("ghosts are worth 200, 400, 800 and 1,600, afresh with each energizer", () => {
  const game = quiet();
  game.player.shielded = 0;
  const gains = [game.ghosts, [game.ghosts[0]]].flatMap((ghosts) => {
    for (const ghost of ghosts) put(ghost, at(2), RIGHT);
    feed(game, ENERGIZER);
    return ghosts.map((ghost) => {
      const { score } = game.player;
      put(ghost, game.player.tile, UP);
      run(game, 1);
      return game.player.score - score;
    });
  });
  assert.deepEqual([gains, game.player.lives], [[200, 400, 800, 1600, 200], 3]);
});

test("an eaten ghost goes home harmless by a shortest way, and comes out dangerous", () => {
  const game = quiet();
  game.ghosts.length = 1;
  const [{ player }, [blinky]] = [game, game.ghosts];
  feed(game, ENERGIZER);
  put(blinky, put(player, at(1, 8), DOWN).tile, RIGHT);
  const tiles = new Set();
  framesUntil(game, () => tiles.add(blinky.tile) && blinky.state === "resting");
  // From column 1 of row 8 it is 21 steps to the entrance, and 3 more into the house.
  assert.deepEqual(
    [tiles.size - 1, blinky.tile, player.lives, player.score],
    [24, at(13, 14), 3, 250],
  );
  framesUntil(game, () => blinky.state === "out");
  put(player, blinky.tile, LEFT);
  run(game, 1);
  assert.ok(game.fright > 0);
  assert.equal(game.status, "caught");
});

/** How many pellets have gone as each ghost leaves, when one is eaten every 2.5 seconds. */
function pelletsAtRelease(game) {
  put(sweep(game).player, at(1, 29), LEFT).shielded = Infinity;
  const counts = [];
  for (let eaten = 0; counts.length < 3 && eaten < 100; eaten++, feed(game)) {
    run(game, 150);
    while (counts.length < 3 - waiting(game)) counts.push(eaten);
  }
  return counts;
}

test("the house lets ghosts out by the pellets eaten", () => {
  assert.deepEqual(
    [1, 2, 3].map((level) => pelletsAtRelease(quiet(level))),
    [
      [0, 30, 90],
      [0, 0, 50],
      [0, 0, 0],
    ],
  );
});

test("after a lost life they leave at 7, 17 and 32 pellets", () => {
  const game = quiet(3);
  for (let eaten = 0; eaten < 10; eaten++) feed(game);
  loseALife(game);
  assert.deepEqual(pelletsAtRelease(game), [7, 17, 32]);
});

test("the next also leaves when nothing is eaten for 4 seconds, or 3 from level 5", () => {
  const waits = [4, 5].map((level) => {
    const game = quiet(level);
    loseALife(game);
    sweep(game).player.shielded = Infinity;
    return [2, 1].map((left) => framesUntil(game, () => waiting(game) === left));
  });
  assert.deepEqual(waits, [
    [240, 240],
    [180, 180],
  ]);
});

test("a catch costs one of three lives, puts everyone back and keeps the pellets eaten", () => {
  const game = new Solo(arena);
  run(game, 60);
  const { pelletsLeft } = game;
  const outcomes = [0, 1, 2].map(() => {
    loseALife(game);
    return [game.player.lives, game.status, game.player.tile === arena.start];
  });
  assert.deepEqual(outcomes, [
    [2, "playing", true],
    [1, "playing", true],
    [0, "over", false],
  ]);
  assert.ok(pelletsLeft < 244 && game.pelletsLeft === pelletsLeft);
});

test("two ghosts at once take one life", () => {
  const game = quiet();
  put(game.ghosts[1], game.ghosts[0].tile, LEFT);
  loseALife(game);
  assert.equal(game.player.lives, 2);
});

test("10,000 points give one more life, once", () => {
  const game = quiet();
  game.player.score = 9980;
  const lives = [0, 1, 2].map(() => (feed(game), game.player.lives));
  assert.deepEqual(lives, [3, 4, 4]);
});

test("a cleared maze leads to the next level, with the same score and no steps", () => {
  const game = new Solo(arena);
  game.pelletsLeft = 2;
  run(game, 60);
  const { player } = game;
  assert.deepEqual([game.status, player.steps], ["cleared", 2]);
  game.goOn();
  assert.deepEqual(
    [game.level.number, game.pelletsLeft, player.score, player.steps],
    [2, 244, 20, 0],
  );
  assert.deepEqual([game.food, game.status], [arena.food, "playing"]);
});

test("a frightened ghost has the tunnel's speed in a tunnel", () => {
  const game = quiet();
  feed(game, ENERGIZER);
  assert.equal(speed(game, game.ghosts[0], at(1, 14)), 40);
});

test("an energizer does not frighten a ghost that is on its way home", () => {
  const game = quiet();
  feed(game, ENERGIZER);
  const blinky = put(game.ghosts[0], game.player.tile, UP);
  run(game, 1);
  feed(game, ENERGIZER);
  assert.deepEqual([blinky.state, blinky.isFrightened], ["eaten", false]);
});

test("fright ends with the level", () => {
  const game = Object.assign(quiet(), { pelletsLeft: 1 });
  feed(game, ENERGIZER);
  game.goOn();
  sweep(game).player.shielded = Infinity;
  assert.equal(
    framesUntil(game, () => game.isChase),
    7 * 60,
  );
});

test("a turn that is asked for early is made at the next opening", () => {
  const game = new Solo(arena);
  put(game.player, at(2), RIGHT);
  run(game, 50, [DOWN]);
  run(game, 1, [NONE]);
  assert.deepEqual([game.player.heading, arena.pointOf(game.player.tile)[0]], [DOWN, 6]);
});

test("the game makes 60 frames a second on any screen, and does not race after a stall", () => {
  for (const hertz of [24, 30, 59.94, 60, 75, 120, 144, 240]) {
    const clock = new Clock();
    let frames = 0;
    for (let now = 0; now <= 10_000; now += 1000 / hertz) frames += clock.framesDue(now, 1);
    assert.ok(Math.abs(frames - 600) <= 60 / hertz + 1, `${frames} frames at ${hertz} Hz`);
    assert.ok(clock.framesDue(60_000, 1) <= 15);
  }
});
