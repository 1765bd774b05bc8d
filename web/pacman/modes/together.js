import { field, find, setText } from "#common/dom.js";
import { newsOf } from "#pacman/draw/effects.js";
import { NONE } from "#pacman/engine/arena.js";
import { Bot, SKILLS } from "#pacman/engine/bot.js";
import { inFrames } from "#pacman/engine/levels.js";
import { Mode } from "#pacman/modes/mode.js";
import { Party } from "#pacman/engine/party.js";
import { showResult, showScores } from "#pacman/modes/cards.js";
import { rememberSeats, seatsOf, showSeats } from "#pacman/modes/lobby.js";
import { SEATS } from "#pacman/draw/sprites.js";

const COUNTDOWN_FRAMES = inFrames(3);
const LAST_LOOK_FRAMES = inFrames(1.2);
const NEWS_FRAMES = inFrames(5);
// Once every person is out for good, nobody wants to sit through the rest.
const BOTS_ONLY_SPEED = 4;

export class Together extends Mode {
  /** @type {(Bot | null)[]} One for each player. */
  bots = [];
  /** The games that each seat has won since the seats last changed. */
  wins = [0, 0, 0, 0];
  /** Who last took a life from whom. */
  news = { text: "", until: 0 };

  /** @param {import("#pacman/engine/arena.js").Arena} arena */
  constructor(arena) {
    super();
    this.arena = arena;
    rememberSeats();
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
    this.news.until = 0;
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
    const tags = game.players.map((player) => (humans.includes(player) ? this.tagOf(player) : ""));
    return { game, tags, focus: humans.length === 1 ? humans[0] : undefined };
  }

  /** @param {import("#pacman/engine/player.js").Player} person */
  tagOf({ form, dazed, shielded, seat }) {
    if (form === "ghost") {
      if (this.game.fright > 0) return "Run!";
      return dazed > 0 ? "Dazed" : "Catch one!";
    }
    if (this.game.frame > 0 && shielded === 0) return "";
    return this.people.length === 1 ? "You" : SEATS[seat].name;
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
    for (const event of game.events) {
      if (event.kind === "caught" && event.player) this.wanted[event.player.seat] = NONE;
      if (event.victim) this.news = { text: newsOf(event), until: game.frame + NEWS_FRAMES };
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
    setText("#news", this.game.frame < this.news.until ? this.news.text : "");
    showScores(this.game, this.people);
  }
}
