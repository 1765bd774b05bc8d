/** Oatzy's game for two to four. docs/internals/pacman.md gives its rules. */

import { NONE } from "#pacman/engine/arena.js";
import { Game } from "#pacman/engine/game.js";
import { inFrames } from "#pacman/engine/levels.js";
import { evenlyFarFrom, startingPlaces } from "#pacman/engine/places.js";
import { Player } from "#pacman/engine/player.js";
import { Random } from "#pacman/engine/random.js";

const LIVES = 2;
const LEVEL = 1;
const POINTS = { star: 50, opponent: 400 };
const SPEEDS = { starred: 100, ghost: 85, frightenedGhost: 65, dazedGhost: 50 };
export const FRAMES = {
  beforeStar: inFrames(6),
  starred: inFrames(7),
  away: inFrames(1.5),
  shielded: inFrames(2.5),
  dazed: inFrames(2.5),
};

export class Party extends Game {
  untilStar = FRAMES.beforeStar;

  /**
   * @param {import("#pacman/engine/arena.js").Arena} arena
   * @param {number[]} seats Those that are taken, of 0 to 3.
   * @param {number} seed
   */
  constructor(arena, seats, seed) {
    const random = new Random(seed);
    // The ghosts do not treat the quarters alike, so the places are dealt by lot.
    const places = random.shuffled(startingPlaces(arena).slice(0, seats.length));
    const players = seats.map((seat, number) => new Player(arena, seat, places[number], LIVES));
    super(arena, players, LEVEL, random);
  }

  /** Those with the most points, whatever has become of them. */
  get leaders() {
    const most = Math.max(...this.players.map((player) => player.score));
    return this.players.filter((player) => player.score === most);
  }

  keepTime() {
    super.keepTime();
    for (const player of this.players) {
      if (player.isPresent && player.shielded > 0) player.shielded--;
      if (player.isPresent && player.dazed > 0) player.dazed--;
      if (player.away > 0) player.away--;
      if (player.starred > 0) player.starred--;
    }
    if (this.star === NONE && --this.untilStar <= 0) this.placeStar();
  }

  placeStar() {
    const tiles = this.players.filter(({ form }) => form === "pacman").map(({ tile }) => tile);
    if (tiles.length < 2) return;
    this.star = this.random.pick(evenlyFarFrom(this.arena, tiles));
    this.events.push({ kind: "star appears", tile: this.star, player: null, points: 0 });
  }

  /** @param {Player} player */
  speedOf(player) {
    if (player.form === "pacman") return player.starred ? SPEEDS.starred : super.speedOf(player);
    if (this.arena.isTunnel[player.tile]) return this.level.speeds.tunnel;
    if (player.dazed > 0) return SPEEDS.dazedGhost;
    return this.fright ? SPEEDS.frightenedGhost : SPEEDS.ghost;
  }

  eat() {
    for (const player of this.players.filter(
      ({ isEating, tile }) => isEating && tile === this.star,
    )) {
      player.starred = FRAMES.starred;
      this.award(player, "star", POINTS.star);
      this.star = NONE;
      this.untilStar = FRAMES.starred + FRAMES.beforeStar;
    }
    return super.eat();
  }

  /**
   * Whether one player would get the better of another, were they to meet at this moment.
   * @param {Player} hunter
   * @param {Player} prey
   */
  beats(hunter, prey) {
    if (!hunter.isPresent || !prey.isPresent || prey.shielded > 0) return false;
    if (prey.form === "ghost") return hunter.energized > 0;
    if (hunter.form === "ghost") return this.fright === 0 && hunter.dazed === 0;
    return hunter.starred > 0 && prey.starred === 0;
  }

  meetPlayers() {
    const meetings = [];
    for (const hunter of this.players) {
      for (const prey of this.players) {
        const swapped = hunter.tile === prey.lastTile && prey.tile === hunter.lastTile;
        if (hunter !== prey && (hunter.tile === prey.tile || swapped))
          meetings.push({ hunter, prey });
      }
    }
    if (meetings.length === 0) return;
    // A life can be taken only once, so the order of a crowd's meetings is drawn by lot.
    for (const { hunter, prey } of this.random.shuffled(meetings)) {
      if (this.beats(hunter, prey)) this.defeat(hunter, prey);
      else if (this.isTooEarly(hunter, prey)) hunter.dazed = FRAMES.dazed;
    }
  }

  /**
   * Whether a ghost touches a Pac-Man before it may catch him. That dazes it, or it could ride on
   * him until the moment when it may.
   * @param {Player} hunter
   * @param {Player} prey
   */
  isTooEarly(hunter, prey) {
    const isHaunting = hunter.form === "ghost" && hunter.isPresent && prey.isEating;
    return isHaunting && (hunter.dazed > 0 || prey.shielded > 0);
  }

  /**
   * @param {Player} hunter
   * @param {Player} prey
   */
  defeat(hunter, prey) {
    if (prey.form === "ghost") {
      prey.form = "out";
      this.award(hunter, "ghost eaten", this.ghostPoints(hunter));
      this.award(prey, "out");
      return;
    }
    this.takeLife(prey);
    if (hunter.form === "ghost") {
      hunter.form = "pacman";
      hunter.lives = 1;
      hunter.shielded = FRAMES.shielded;
      this.award(hunter, "life stolen", 0, prey);
    } else this.award(hunter, "player eaten", POINTS.opponent, prey);
  }

  /** @param {Player} player */
  takeLife(player) {
    super.takeLife(player);
    if (player.lives === 0) {
      player.form = "ghost";
      player.dazed = FRAMES.dazed;
    }
    player.goToStart();
    player.away = FRAMES.away;
    player.shielded = FRAMES.shielded;
  }

  settle() {
    this.meetPlayers();
    super.settle();
    if (!this.players.some(({ form }) => form === "pacman")) this.status = "over";
  }
}
