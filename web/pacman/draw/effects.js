import { reducedMotion } from "#common/dom.js";
import * as sprites from "#pacman/draw/sprites.js";

/** @typedef {import("#pacman/engine/game.js").Happening} Happening */

const LASTS_MS = 1100;
const SHARDS = 10;
/** @type {Partial<Record<Happening["kind"], string>>} */
const WORDS = { "extra life": "Extra life!", "life stolen": "Stole a life!", out: "Out!" };

/**
 * Bursts and floating words, which fade in real time even while the game stands still.
 * @param {sprites.Pen} pen At the place where it happened.
 * @param {Happening} happening
 * @param {number} age From 0 to 1.
 * @param {number} textSize
 */
export function drawEffect(pen, { kind, player, points }, age, textSize) {
  const colour = player ? sprites.SEATS[player.seat].colour : sprites.WHITE;
  const spread = reducedMotion.matches ? 0.5 : 1 - (1 - age) ** 3;
  pen.globalAlpha = Math.min(1, 2 * (1 - age));
  if (kind === "star appears") sprites.ring(pen, sprites.WHITE, 6 + 30 * (1 - spread));
  else if (kind === "caught") {
    for (let shard = 0; shard < SHARDS; shard++) {
      const [angle, reach] = [(2 * Math.PI * shard) / SHARDS, 3 + 12 * spread];
      sprites.disc(pen, colour, reach * Math.cos(angle), reach * Math.sin(angle), 2 - 1.5 * age);
    }
  } else {
    const rise = (kind === "out" ? 8 : -12) * spread;
    sprites.label(pen, colour, WORDS[kind] ?? `+${points}`, rise, 1.15 * textSize);
  }
}

export class Effects {
  /** @type {{ happening: Happening, began: number }[]} */
  recent = [];

  /** @param {Happening} happening */
  add(happening) {
    if (["pellet", "energizer", "cleared"].includes(happening.kind)) return;
    this.recent.push({ happening, began: performance.now() });
  }

  /** Those that have not faded, each with its age. */
  current() {
    const now = performance.now();
    this.recent = this.recent.filter(({ began }) => now < began + LASTS_MS);
    return this.recent.map(({ happening, began }) => ({
      happening,
      age: (now - began) / LASTS_MS,
    }));
  }
}
