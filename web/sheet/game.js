/** Playing one puzzle: the word in the making, its verdict, and hints. */

import { fill } from "#common/wording.js";

/** @import { Answer, Point, Puzzle } from "#sheet/puzzle.js" */

export class Game {
  /** @type {number[]} */
  picked = [];
  /** @type {string | null} What was typed, until a tile is tapped. */
  typed = null;
  /** @type {{ answer?: Answer, length: number }} */
  hinted = { length: 0 };

  /**
   * @param {Puzzle} puzzle
   * @param {import("#sheet/rules.js").Rules} rules
   * @param {import("#sheet/view.js").View} view
   * @param {() => void} onFind
   */
  constructor(puzzle, rules, view, onFind) {
    this.puzzle = puzzle;
    this.rules = rules;
    this.view = view;
    this.texts = view.texts;
    this.onFind = onFind;
  }

  /** A puzzle with one answer keeps that in its entry, once it is found. */
  get isOver() {
    return Boolean(this.view.input && this.rules.isEager && !this.puzzle.missing.length);
  }

  get text() {
    return this.typed ?? this.picked.map((tile) => this.puzzle.tiles[tile].written).join("");
  }

  /** The answers that the word in the making is. */
  get meant() {
    if (this.typed !== null) return this.puzzle.typedAs(this.typed);
    return this.rules.answers?.(this.picked) ?? this.puzzle.spelledBy(this.picked);
  }

  /** @param {Answer[]} found */
  restart(found) {
    this.puzzle.found = new Set(found);
    this.hinted = { length: 0 };
    this.view.say("plain");
    this.view.showFound();
    this.pick([]);
  }

  /** @param {number[]} picked @param {string | null} typed */
  pick(picked, typed = null) {
    [this.picked, this.typed] = this.isOver ? [[], this.puzzle.answers[0].shown] : [picked, typed];
    this.view.showPicked(this.picked);
    const { input } = this.view;
    if (!input) return;
    input.readOnly = this.isOver;
    if (input.value !== this.text) input.value = this.text; // setting it would end a composed accent
  }

  /** @param {number} tile */
  tap(tile) {
    if (this.isOver) return;
    const submits = this.rules.submits?.(this.picked, tile);
    this.view.say("plain");
    this.pick(this.rules.tap(this.picked, tile));
    if (submits || this.isRightAlready()) this.submit();
  }

  /** @param {string} text */
  type(text) {
    if (this.isOver) return;
    this.view.say("plain");
    this.pick(this.rules.typed?.(text) ?? [], text);
    const usesEveryTile = this.rules.isEager && this.picked.length === this.puzzle.tiles.length;
    if (usesEveryTile || this.isRightAlready()) this.submit();
  }

  isRightAlready() {
    return this.rules.isEager && this.meant.some((answer) => !this.puzzle.found.has(answer));
  }

  erase() {
    if (this.isOver) return;
    if (this.typed !== null) return this.type([...this.typed].slice(0, -1).join(""));
    this.view.say("plain");
    this.pick(this.picked.slice(0, -1));
  }

  /** @param {number} tile */
  startDrag(tile) {
    this.view.say("plain");
    this.pick([tile]);
  }

  /** @param {Point} point */
  drag(point) {
    if (this.rules.drag && this.picked.length) this.pick(this.rules.drag(this.picked, point));
  }

  /** A drag that ends where it began has picked that tile, as a tap would. @param {boolean} isWanted */
  endDrag(isWanted) {
    if (!isWanted) this.pick([]);
    else if (this.picked.length > 1) this.submit();
  }

  submit() {
    const { puzzle, texts, view, meant, text } = this;
    if (this.isOver || !text.trim()) return;
    const fresh = meant.filter((answer) => !puzzle.found.has(answer));
    if (fresh.length) this.accept(fresh);
    else if (meant.length) view.say("plain", texts.already, meant[0].shown);
    else view.say("wrong", texts[this.rules.fault(text)]);
    const mayBeMended = !meant.length && view.input && this.rules.isEager;
    if (!mayBeMended) this.pick([]);
  }

  /** @param {Answer[]} answers */
  accept(answers) {
    const { puzzle, texts } = this;
    answers.forEach((answer) => puzzle.found.add(answer));
    const points = answers.reduce((sum, answer) => sum + (answer.score ?? 0), 0);
    const isLast = !puzzle.missing.length && puzzle.wanted.length > 1 && answers.some((answer) => !answer.isExtra);
    this.view.say(
      "right",
      answers.every((answer) => answer.isExtra) ? texts.extra : texts.right,
      answers.map((answer) => answer.shown).join(", "),
      points ? `+${points}` : "",
      answers[0].isPangram ? `★ ${texts.all_seven}` : "",
      isLast ? texts.done : "",
    );
    this.view.showFound();
    this.onFind();
  }

  /** Picks the start of the shortest word that is missing, and a tile more each time, but never the last. */
  hint() {
    const [answer] = this.puzzle.missing.sort((a, b) => a.letters.length - b.letters.length);
    if (!answer) return this.view.say("right", this.texts.done);
    const tiles = answer.tiles ?? this.rules.typed?.(answer.word) ?? [];
    const length = answer === this.hinted.answer ? this.hinted.length + 1 : 1;
    this.hinted = { answer, length };
    this.pick(tiles.slice(0, Math.max(1, Math.min(length, tiles.length - 1))));
    const { row, column } = this.puzzle.tiles[tiles[0]];
    const start = this.picked.map((tile) => this.view.buttons[tile].firstChild?.textContent?.trim());
    const place = fill(this.texts.place, { row: row + 1, column: column + 1 });
    const pattern = tiles.map((_, index) => start[index] ?? "_").join(" ");
    this.view.say("plain", `${this.texts.hint}:`, ...(this.rules.listsWords ? [answer.shown, `(${place})`] : [pattern]));
  }
}
