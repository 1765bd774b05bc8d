import { reducedMotion } from "#common/dom.js";
import * as sprites from "#pacman/draw/sprites.js";

/** @typedef {import("#pacman/engine/game.js").GameEvent} GameEvent */

const LASTS_MS = 1100;
const SHARDS = 10;
/** @type {Partial<Record<GameEvent["kind"], string>>} */
const WORDS = { "extra life": "Extra life!", out: "Out!" };

/** Who took a life from whom. @param {GameEvent} event */
export function newsOf({ kind, player, victim }) {
  const [taker, loser] = [player, victim].map((who) => who && sprites.SEATS[who.seat].name);
  return kind === "life stolen" ? `${taker} stole a life from ${loser}!` : `${taker} ate ${loser}!`;
}

/**
 * Bursts and floating words, which fade in real time even while the game stands still.
 * @param {sprites.Context} ctx At the place where it happened.
 * @param {GameEvent} event
 * @param {number} age From 0 to 1.
 * @param {number} textSize
 */
export function drawEffect(ctx, event, age, textSize) {
  const { kind, player, points } = event;
  const colour = player ? sprites.SEATS[player.seat].colour : sprites.WHITE;
  const spread = reducedMotion.matches ? 0.5 : 1 - (1 - age) ** 3;
  ctx.globalAlpha = Math.min(1, 2 * (1 - age));
  if (kind === "star appears") sprites.ring(ctx, sprites.WHITE, 6 + 30 * (1 - spread));
  else if (kind === "caught") {
    for (let shard = 0; shard < SHARDS; shard++) {
      const [angle, reach] = [(2 * Math.PI * shard) / SHARDS, 3 + 12 * spread];
      sprites.disc(ctx, colour, reach * Math.cos(angle), reach * Math.sin(angle), 2 - 1.5 * age);
    }
  } else {
    const rise = (kind === "out" ? 8 : -12) * spread;
    const words = kind === "life stolen" ? newsOf(event) : (WORDS[kind] ?? `+${points}`);
    sprites.label(ctx, colour, words, rise, 1.15 * textSize);
  }
}

export class Effects {
  /** @type {{ event: GameEvent, began: number }[]} */
  recent = [];

  /** @param {GameEvent} event */
  add(event) {
    if (["pellet", "energizer", "cleared"].includes(event.kind)) return;
    this.recent.push({ event, began: performance.now() });
  }

  /** Those that have not faded, each with its age. */
  current() {
    const now = performance.now();
    this.recent = this.recent.filter(({ began }) => now < began + LASTS_MS);
    return this.recent.map(({ event, began }) => ({
      event,
      age: (now - began) / LASTS_MS,
    }));
  }
}
