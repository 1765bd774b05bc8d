/** Oatzy's six rules, and what we settled beside them. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { ENERGIZER, LEFT, NONE, PELLET, RIGHT, UP } from "#pacman/engine/arena.js";
import { Party } from "#pacman/engine/party.js";

import { arena, at, framesUntil, put, run, speed, sweep } from "./staging.js";

/** Two players who will meet in 10 frames or so, and a third out of the way. No ghost is about. */
function headOn(seed = 0) {
  const game = sweep(new Party(arena, [0, 1, 2], seed));
  const [blinky] = game.ghosts.splice(0);
  const [ann, bob, cat] = game.players;
  put(ann, at(11), RIGHT);
  put(bob, at(14), LEFT);
  put(cat, at(1, 29), LEFT);
  game.untilStar = Infinity;
  return { game, ann, bob, cat, blinky };
}

const haunt = (player) => Object.assign(player, { form: "ghost", lives: 0 });
const standing = ({ form, lives }) => [form, lives];

test("1: each player collects points of their own", () => {
  const { game, ann, bob, cat } = headOn();
  game.food[at(11)] = game.food[at(12)] = game.food[at(14)] = PELLET;
  run(game, 20);
  assert.deepEqual([ann.score, bob.score, cat.score], [20, 10, 0]);
});

test("1: a ghost hunts the nearest Pac-Man, and takes a life", () => {
  const { game, ann, bob, cat, blinky } = headOn();
  put(ann, at(26, 1), UP);
  put(bob, at(26, 1), UP);
  game.ghosts.push(put(blinky, at(12, 26), LEFT));
  game.isChase = true;
  assert.ok(framesUntil(game, () => cat.lives < 2) < 300);
  assert.deepEqual([ann, bob, cat].map(standing), [
    ["pacman", 2],
    ["pacman", 2],
    ["pacman", 1],
  ]);
});

test("2: the star lets its eater eat an opponent", () => {
  const { game, ann, bob } = headOn();
  game.star = ann.tile;
  run(game, 20);
  assert.deepEqual([ann.lives, ann.score, bob.lives, game.star], [2, 450, 1, NONE]);
});

test("2: the star wears off after 7 seconds, and then players pass each other", () => {
  const { game, ann, bob, cat } = headOn();
  put(bob, cat.tile, LEFT);
  game.star = ann.tile;
  run(game, 1);
  assert.equal(
    framesUntil(game, () => !game.beats(ann, bob)),
    420,
  );
  put(ann, at(11), RIGHT);
  put(bob, at(14), LEFT);
  run(game, 30);
  assert.ok(ann.x > bob.x && ann.lives === 2 && bob.lives === 2);
});

test("2: the star appears as far from one Pac-Man as from the other, again and again", () => {
  const game = sweep(new Party(arena, [0, 1], 0));
  game.ghosts = [];
  assert.equal(
    framesUntil(game, () => game.star !== NONE),
    360,
  );
  const [first, second] = game.players.map(({ tile }) => arena.stepsFrom(game.star)[tile]);
  assert.ok(Math.abs(first - second) <= 1 && first >= 6);
  put(game.players[0], game.star, UP);
  run(game, 1);
  assert.equal(
    framesUntil(game, () => game.star !== NONE),
    780,
  );
});

test("3: whoever loses both lives becomes a ghost", () => {
  const { game, ann, blinky } = headOn();
  const standings = [0, 1].map(() => {
    put(ann, at(3), LEFT);
    game.ghosts = [put(blinky, at(3), LEFT)];
    run(game, 1);
    return standing(ann);
  });
  assert.deepEqual(standings, [
    ["pacman", 1],
    ["ghost", 0],
  ]);
});

test("3: neither kind of ghost hurts a player's ghost, which collects nothing", () => {
  const { game, ann, bob, blinky } = headOn();
  [ann, bob].forEach(haunt);
  game.ghosts.push(put(blinky, at(14), LEFT));
  game.food[at(11)] = PELLET;
  game.food[at(12)] = ENERGIZER;
  game.star = at(13);
  run(game, 30);
  assert.ok(ann.x > bob.x && ann.x > blinky.x);
  assert.deepEqual([...standing(ann), ann.away, ann.score], ["ghost", 0, 0, 0]);
  assert.deepEqual([game.food[at(11)], game.food[at(12)], game.star], [PELLET, ENERGIZER, at(13)]);
});

for (const [lives, left] of [
  [2, ["pacman", 1]],
  [1, ["ghost", 0]],
]) {
  test(`4: a player's ghost steals a life from an opponent with ${lives}`, () => {
    const { game, ann, bob } = headOn();
    haunt(ann);
    bob.lives = lives;
    run(game, 20);
    assert.deepEqual([ann, bob].map(standing), [["pacman", 1], left]);
  });
}

test("5: an energizer's eater eats a player's ghost, who is out for good", () => {
  const { game, ann, bob, cat } = headOn();
  haunt(bob);
  game.food[ann.tile] = ENERGIZER;
  run(game, 20);
  assert.deepEqual([bob.form, ann.score, ann.lives], ["out", 250, 2]);
  put(cat, bob.tile, LEFT);
  const { x } = bob;
  game.fright = 0;
  run(game, 600);
  assert.deepEqual([bob.form, bob.x, cat.lives], ["out", x, 2]);
});

test("5: someone else's energizer makes ghosts harmless, but not edible", () => {
  const { game, ann, bob, cat, blinky } = headOn();
  haunt(bob);
  game.ghosts.push(put(blinky, at(14), LEFT));
  game.food[cat.tile] = ENERGIZER;
  run(game, 30);
  assert.deepEqual([ann.lives, ann.score, bob.form, blinky.state], [2, 0, "ghost", "out"]);
});

test("6: the game ends with the last pellet, and most points wins, even for one who is out", () => {
  const { game, ann, bob } = headOn();
  Object.assign(bob, { form: "out", score: 20 });
  game.food[at(12)] = game.pelletsLeft = 1;
  run(game, 1);
  assert.equal(game.status, "playing");
  run(game, 20);
  assert.deepEqual(
    [game.status, ann.score, game.leaders.map(({ seat }) => seat)],
    ["cleared", 10, [1]],
  );
});

test("6: the game ends when no player is a Pac-Man", () => {
  const { game, ann, bob, cat, blinky } = headOn();
  haunt(put(bob, cat.tile, LEFT));
  cat.form = "out";
  game.ghosts.push(put(blinky, at(14), LEFT));
  assert.ok(framesUntil(game, () => ann.lives === 1) < 20);
  assert.equal(game.status, "playing");
  put(ann, blinky.tile, LEFT);
  run(game, 1);
  assert.equal(game.status, "over");
});

test("two who reach one pellet together are both paid, and share a tied win", () => {
  const { game, ann, bob } = headOn();
  put(bob, ann.tile, RIGHT);
  game.food[at(12)] = PELLET;
  run(game, 20);
  assert.deepEqual([ann.score, bob.score, game.pellets - game.pelletsLeft], [10, 10, 1]);
  assert.equal(game.leaders.length, 2);
});

test("two with the star cannot eat each other", () => {
  const { game, ann, bob } = headOn();
  game.star = put(bob, ann.tile, RIGHT).tile;
  run(game, 20);
  assert.deepEqual([ann.score, bob.score, ann.lives, bob.lives], [50, 50, 2, 2]);
});

test("players cannot slip through each other by swapping tiles", () => {
  const { game, ann, bob } = headOn();
  haunt(ann);
  put(bob, at(12), LEFT);
  [ann.x, bob.x] = [ann.x + 3, bob.x - 4];
  run(game, 1);
  assert.equal(bob.lives, 1);
});

test("a life that two ghosts reach at once goes to one of them, by lot", () => {
  const thieves = Array.from({ length: 200 }, (_, seed) => {
    const { game, ann, bob, cat } = headOn(seed);
    [ann, put(cat, ann.tile, RIGHT)].forEach(haunt);
    run(game, 20);
    assert.deepEqual([ann.lives + cat.lives, bob.lives], [1, 1]);
    return ann.lives;
  });
  assert.ok(Math.abs(thieves.filter(Boolean).length - 100) < 25);
});

test("a caught player is back at their start after 1.5 seconds, and safe for 2.5 more", () => {
  const { game, ann, blinky } = headOn();
  game.ghosts.push(put(blinky, ann.tile, LEFT));
  run(game, 1);
  assert.equal(ann.tile, ann.start);
  const pinned = () =>
    put(
      blinky,
      ann.tile,
      [LEFT, RIGHT, UP].find((way) => ann.canGo(way)),
    );
  assert.equal(
    framesUntil(game, () => pinned() && ann.isPresent),
    90,
  );
  assert.equal(
    framesUntil(game, () => pinned() && ann.lives === 0),
    150,
  );
});

test("a stolen life cannot be stolen again at once", () => {
  const { game, ann, bob, cat } = headOn();
  haunt(ann);
  framesUntil(game, () => ann.lives === 1);
  haunt(put(cat, ann.tile, RIGHT));
  run(game, 1);
  assert.deepEqual([ann.lives, bob.lives, cat.lives], [1, 1, 0]);
});

test("a new ghost is slow and harmless for 2.5 seconds after it appears", () => {
  const { game, ann, bob } = headOn();
  ann.lives = 1;
  game.takeLife(ann);
  framesUntil(game, () => ann.isPresent);
  assert.equal(
    framesUntil(game, () => game.beats(ann, bob)),
    150,
  );
  ann.dazed = 100;
  assert.equal(speed(game, ann, at(2)), 50);
});

test("a ghost that touches a Pac-Man in his ring is dazed, and can still be eaten", () => {
  const { game, ann, bob } = headOn();
  haunt(put(ann, bob.tile, LEFT));
  bob.shielded = 5;
  run(game, 60);
  assert.deepEqual([bob.lives, ann.dazed > 0], [2, true]);
  game.energize(put(bob, ann.tile, LEFT));
  run(game, 1);
  assert.equal(ann.form, "out");
});

test("the star and a player's ghost are faster than their prey, and a blue ghost slower", () => {
  const { game, ann, bob } = headOn();
  haunt(bob);
  const speeds = () => [speed(game, ann, at(2)), speed(game, bob, at(2, 1))];
  assert.deepEqual(speeds(), [80, 85]);
  ann.starred = game.fright = 100;
  assert.deepEqual(speeds(), [100, 65]);
});

test("every seat is dealt every place", () => {
  const deals = Array.from(
    { length: 60 },
    (_, seed) => new Party(arena, [0, 1, 2, 3], seed).players,
  );
  assert.equal(new Set(deals.flat().map(({ seat, start }) => `${seat} ${start}`)).size, 16);
});
