import { field, find, setText } from "#common/dom.js";
import { NONE } from "#pacman/engine/arena.js";
import { Bot, SKILLS } from "#pacman/engine/bot.js";
import { inFrames } from "#pacman/engine/levels.js";
import { Mode } from "#pacman/modes/mode.js";
import { Party } from "#pacman/engine/party.js";
import { seatsOf, showResult, showScores, showSeats } from "#pacman/modes/cards.js";
import { SEATS } from "#pacman/draw/sprites.js";

const COUNTDOWN_FRAMES = inFrames(3);
const LAST_LOOK_FRAMES = inFrames(1.2);
// Once every person is out for good, nobody wants to sit through the rest.
const BOTS_ONLY_SPEED = 4;

export class Together extends Mode {
  /** @type {(Bot | null)[]} One for each player. */
  bots = [];
  /** The games that each seat has won since the seats last changed. */
  wins = [0, 0, 0, 0];

  /** @param {import("#pacman/engine/arena.js").Arena} arena */
  constructor(arena) {
    super();
    this.arena = arena;
    this.game = this.deal();
    find("#lobby").addEventListener("change", () => {
      this.wins.fill(0);
      this.reset();
    });
  }

  deal() {
    const taken = seatsOf("person", "bot");
    const game = new Party(this.arena, taken, Date.now());
    const skill = SKILLS[field("#skill").value];
    this.people = seatsOf("person");
    this.bots = game.players.map((player) =>
      this.people.includes(player.seat) ? null : new Bot(game, player, skill),
    );
    this.hold = COUNTDOWN_FRAMES;
    showSeats(taken, this.people);
    return game;
  }

  reset() {
    super.reset();
    this.game = this.deal();
  }

  get humans() {
    return this.game.players.filter((_, number) => !this.bots[number]);
  }

  get isLeftToBots() {
    const { humans } = this;
    const areOut = humans.length > 0 && humans.every(({ form }) => form === "out");
    return areOut && this.game.status === "playing";
  }

  get speed() {
    return this.isLeftToBots ? BOTS_ONLY_SPEED : 1;
  }

  get banner() {
    if (this.phase !== "playing") return "";
    if (this.isLeftToBots) return "Out for good\nYour points still count";
    return this.hold > 0 && this.game.frame === 0 ? Math.ceil(this.hold / inFrames(1)) : "";
  }

  get scene() {
    const { game, humans } = this;
    const tags = game.players.map((player) => {
      if (!humans.includes(player) || (game.frame > 0 && player.shielded === 0)) return "";
      if (player.form === "ghost") return "Catch one!";
      return humans.length === 1 ? "You" : SEATS[player.seat].name;
    });
    return { game, tags, focus: humans.length === 1 ? humans[0] : undefined };
  }

  tick() {
    const { game } = this;
    if (this.hold > 0) {
      if (--this.hold === 0 && game.status !== "playing") this.finish();
      return [];
    }
    game.step(
      game.players.map(({ seat }, number) => this.bots[number]?.input() ?? this.wanted[seat]),
    );
    for (const { kind, player } of game.events) {
      if (kind === "caught" && player) this.wanted[player.seat] = NONE;
    }
    if (game.status !== "playing") this.hold = LAST_LOOK_FRAMES;
    // Four mouths at once would be a din, so a bot's pellets make no sound.
    return game.events.filter(
      ({ kind, player }) => kind !== "pellet" || this.humans.some((human) => human === player),
    );
  }

  finish() {
    this.phase = "over";
    for (const { seat } of this.game.leaders) this.wins[seat]++;
    showResult(this.game, this.people, this.wins);
  }

  refresh() {
    setText("#banner", this.banner);
    showScores(this.game, this.people);
  }
}
