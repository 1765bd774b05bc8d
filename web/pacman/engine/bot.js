import { ENERGIZER, NONE, reverse } from "#pacman/engine/arena.js";
import { Random } from "#pacman/engine/random.js";
import { inFrames } from "#pacman/engine/levels.js";

/**
 * `lapse` is the chance, at each tile, that the bot's mind wanders and it just runs on.
 * `appetite` is what a ghost, an opponent or the star is worth to it, in pellets.
 * @typedef {{ lapse: number, appetite: number }} Skill
 * @type {Record<string, Skill>}
 */
export const SKILLS = {
  gentle: { lapse: 0.15, appetite: 2 },
  fair: { lapse: 0.06, appetite: 5 },
  fierce: { lapse: 0, appetite: 9 },
};
const LAPSE_FRAMES = inFrames(0.4);
const RETHINK_FRAMES = 10;
// A bot that has gone hungry for this long stops dodging, so no stand-off lasts for ever.
const PATIENCE_FRAMES = inFrames(12);
// Fright that is about to end is not to be relied on.
const LAST_OF_FRIGHT = inFrames(0.7);
/** How many steps it looks ahead. */
const HORIZON = 9;
const UNTHREATENED = 255;
const TURNING_BACK = 0.7;

/**
 * Plays a seat from what anyone can see. It spreads out from its tile over all that it can reach
 * before a threat does, and takes the way with the best prize among those that are not traps.
 */
export class Bot {
  choice = NONE;
  chosenOn = NONE;
  chosenAt = 0;
  dreamsUntil = 0;
  score = 0;
  fedAt = 0;

  /**
   * @param {import("#pacman/engine/party.js").Party} game
   * @param {import("#pacman/engine/player.js").Player} player
   * @param {Skill} skill
   */
  constructor(game, player, skill) {
    this.game = game;
    this.player = player;
    this.skill = skill;
    this.random = new Random(game.random.fraction() * 2 ** 32);
    /** For each tile, the steps that the nearest threat needs to get there. */
    this.threat = new Uint8Array(game.arena.size);
    /** For each tile that a survey has reached, the first step towards it; otherwise NONE. */
    this.firstWay = new Int8Array(game.arena.size);
    this.queue = new Int32Array(game.arena.size);
  }

  /** The heading that it asks for in this frame. */
  input() {
    const { player, game } = this;
    if (player.score !== this.score) [this.score, this.fedAt] = [player.score, game.frame];
    const isStale = player.tile !== this.chosenOn || game.frame >= this.chosenAt + RETHINK_FRAMES;
    if (player.isPresent && isStale && game.frame >= this.dreamsUntil) {
      this.chosenOn = player.tile;
      this.chosenAt = game.frame;
      if (this.random.fraction() < this.skill.lapse) this.dreamsUntil = game.frame + LAPSE_FRAMES;
      else {
        this.markThreats();
        this.choice = this.bestWay(this.survey(this.prey()));
      }
    }
    return this.choice;
  }

  markThreats() {
    const { game, player } = this;
    this.threat.fill(UNTHREATENED);
    if (player.isEating && game.frame > this.fedAt + PATIENCE_FRAMES) return;
    for (const other of game.players) {
      if (game.beats(other, player)) this.spreadThreat(other.tile, NONE, 0);
    }
    if (player.form === "ghost" || player.shielded > LAST_OF_FRIGHT) return;
    for (const ghost of game.ghosts) {
      if (!ghost.isWhole || (ghost.isFrightened && game.fright > LAST_OF_FRIGHT)) continue;
      if (ghost.state === "leaving") this.spreadThreat(ghost.entrance, NONE, 1);
      else if (ghost.state === "out") {
        this.threat[ghost.tile] = 0;
        this.spreadThreat(game.arena.next(ghost.tile, ghost.turn), reverse(ghost.turn), 1);
      }
    }
  }

  /**
   * @param {number} tile
   * @param {number} back The way that the threat came by, and will not take.
   * @param {number} steps
   */
  spreadThreat(tile, back, steps) {
    if (tile === NONE || steps >= this.threat[tile] || steps > HORIZON) return;
    this.threat[tile] = steps;
    for (let way = 0; way < 4; way++) {
      if (way !== back) this.spreadThreat(this.game.arena.next(tile, way), reverse(way), steps + 1);
    }
  }

  /** The tiles of whatever is worth a chase. */
  prey() {
    const { game, player } = this;
    const tiles = game.players.filter((other) => game.beats(player, other)).map(({ tile }) => tile);
    if (player.isEating && game.star !== NONE) tiles.push(game.star);
    if (player.energized > LAST_OF_FRIGHT) {
      for (const ghost of game.ghosts) if (ghost.isFrightened) tiles.push(ghost.tile);
    }
    return tiles;
  }

  /**
   * For each first step: its best prize, how far it leads safely, and whether a threat cuts it off.
   * @param {number[]} prey
   */
  survey(prey) {
    const { game, player, threat, firstWay, queue } = this;
    const ways = [0, 1, 2, 3].map((way) => ({ way, prize: 0, room: 0, isCut: false }));
    const richest = prey.length > 0 ? Math.max(this.skill.appetite, 2) : 2;
    firstWay.fill(NONE);
    firstWay[player.tile] = 0; // any way marks it as reached
    queue[0] = player.tile;
    let [done, queued, best] = [0, 1, 0];
    for (let steps = 1; done < queued && (steps <= HORIZON || richest / (steps + 1) > best); steps++) {
      for (const frontierEnd = queued; done < frontierEnd; done++) {
        const from = queue[done];
        for (let way = 0; way < 4; way++) {
          const tile = game.arena.next(from, way);
          if (tile === NONE || firstWay[tile] !== NONE) continue;
          const found = ways[steps === 1 ? way : firstWay[from]];
          if (threat[tile] <= Math.min(steps + 1, HORIZON)) {
            found.isCut = true;
            continue;
          }
          firstWay[tile] = found.way;
          queue[queued++] = tile;
          found.room = steps;
          const worth = prey.includes(tile) ? this.skill.appetite : this.foodWorth(tile);
          found.prize = Math.max(found.prize, worth / (steps + 1));
          best = Math.max(best, found.prize);
        }
      }
    }
    return ways;
  }

  /** @param {number} tile */
  foodWorth(tile) {
    const food = this.player.isEating ? this.game.food[tile] : 0;
    if (food !== ENERGIZER) return food;
    return this.player.energized > 0 ? 0.3 : 2;
  }

  /** @param {ReturnType<Bot["survey"]>} ways */
  bestWay(ways) {
    const { player } = this;
    let [best, bestMerit] = [NONE, -Infinity];
    for (const { way, prize, room, isCut } of ways) {
      if (!player.canGo(way)) continue;
      const isTrap = isCut && room < HORIZON;
      const delay =
        Math.min(this.threat[this.game.arena.next(player.tile, way)], HORIZON) / HORIZON;
      const wish =
        (prize + this.random.fraction() / 1e5) *
        (way === reverse(player.heading) ? TURNING_BACK : 1);
      const merit = isTrap ? room + delay - 2 * HORIZON : wish;
      if (merit > bestMerit) [best, bestMerit] = [way, merit];
    }
    return best;
  }
}
