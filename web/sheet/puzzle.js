/** One puzzle's tiles and answers, and which of those are found. It knows nothing of the page. */

/** @typedef {{ row: number, column: number }} Point Counted in cells, from the centre of the first. */
/** @typedef {Point & { written: string, letters: string }} Tile */
/** @typedef {{ word: string, shown: string, tiles?: number[], score?: number, isPangram?: true, isExtra?: true }} AnswerData */
/** @typedef {AnswerData & { letters: string }} Answer */
/** @typedef {{ tiles: [string, number, number][], answers: AnswerData[], shortest: number }} PuzzleData */

export class Puzzle {
  /** @type {Set<Answer>} In the order of finding. */
  found = new Set();

  /**
   * @param {PuzzleData} data
   * @param {import("#sheet/spelling.js").Spelling} spelling
   */
  constructor({ tiles, answers, shortest }, spelling) {
    this.spelling = spelling;
    this.shortest = shortest;
    /** @type {Tile[]} */
    this.tiles = tiles.map(([written, row, column]) => ({ written, letters: spelling.counted(written), row, column }));
    /** @type {Answer[]} */
    this.answers = answers.map((answer) => ({ ...answer, letters: spelling.counted(answer.word) }));
    this.wanted = this.answers.filter((answer) => !answer.isExtra);
  }

  get missing() {
    return this.wanted.filter((answer) => !this.found.has(answer));
  }

  /** The tile nearest to a point, or -1 at a hole or past the edge. @param {Point} point */
  tileAt({ row, column }) {
    return this.tiles.findIndex((tile) => tile.row === Math.round(row) && tile.column === Math.round(column));
  }

  /** The answers that some tiles spell. Words that differ only in an accent, as papa and papá do, come together. @param {number[]} picked */
  spelledBy(picked) {
    const letters = picked.map((tile) => this.tiles[tile].letters).join("");
    return this.answers.filter((answer) => answer.letters === letters);
  }

  /** The answers that a text is. One that needs accents added counts only if none is spelled just so. @param {string} text */
  typedAs(text) {
    const readings = this.spelling.readings(text);
    const exact = readings.flatMap((typed) => this.answers.filter((answer) => answer.letters === typed));
    const loose = this.answers.filter((answer) => readings.some((typed) => this.spelling.after(typed, answer.letters) === ""));
    const meant = exact[0] ?? loose.find((answer) => !this.found.has(answer)) ?? loose[0];
    return this.answers.filter((answer) => answer.letters === meant?.letters);
  }

  /**
   * Tiles that spell as much of a text as they can, wherever they lie.
   * @param {string} text
   * @param {boolean} mayRepeat
   */
  tilesFor(text, mayRepeat) {
    const longestFirst = [...this.tiles.keys()].sort((a, b) => this.tiles[b].letters.length - this.tiles[a].letters.length);
    /** @type {number[]} */
    const picked = [];
    for (let rest = this.spelling.readings(text)[0]; rest; ) {
      const fitting = longestFirst.filter(
        (tile) => (mayRepeat || !picked.includes(tile)) && (this.spelling.after(rest, this.tiles[tile].letters) ?? rest) !== rest,
      );
      const tile = fitting.find((each) => rest.startsWith(this.tiles[each].letters)) ?? fitting[0];
      if (tile === undefined) break;
      picked.push(tile);
      rest = this.spelling.after(rest, this.tiles[tile].letters) ?? "";
    }
    return picked;
  }
}
