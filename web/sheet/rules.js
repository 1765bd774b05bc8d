/** What a tap, a drag and typing do in each kind of puzzle. Tiles go by their numbers. */

/** @import { Answer, Point, Puzzle } from "#sheet/puzzle.js" */

/**
 * @typedef {object} Rules
 * @property {(picked: number[], tile: number) => number[]} tap The tiles that are picked after it.
 * @property {(picked: number[], tile: number) => boolean} [submits] Whether that tap asks for a verdict.
 * @property {(picked: number[], point: Point) => number[]} [drag] The tiles that are picked once it reaches the point.
 * @property {(text: string) => number[]} [typed] The tiles that a typed text takes.
 * @property {(picked: number[]) => Answer[]} [answers] Those that the tiles are, if it takes more than spelling them.
 * @property {(text: string) => string} fault The key of the text that says why this is no answer.
 * @property {boolean} [isEager] A right answer counts as soon as it is there.
 * @property {boolean} [listsWords] The words are given, and the puzzle is where they lie.
 */

const MIDDLE = 3; // of a pangram's rows of two, three and two
const REACH = 0.42; // of a drag from a tile's centre, small enough to pass between tiles on a diagonal

/** How many moves of a king part two cells. @type {(a: Point, b: Point) => number} */
const steps = (a, b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column));

/** @type {(puzzle: Puzzle) => Rules} */
const conundrum = (puzzle) => ({
  tap: (picked, tile) => (picked.includes(tile) ? picked.filter((each) => each !== tile) : [...picked, tile]),
  submits: (picked, tile) => !picked.includes(tile) && picked.length + 1 === puzzle.tiles.length,
  typed: (text) => puzzle.tilesFor(text, false),
  fault: () => "try_again",
  isEager: true,
});

/** @type {(puzzle: Puzzle) => Rules} */
const pangram = (puzzle) => ({
  tap: (picked, tile) => [...picked, tile],
  typed: (text) => puzzle.tilesFor(text, true),
  fault(text) {
    const tiles = puzzle.tilesFor(text, true);
    const letters = tiles.map((tile) => puzzle.tiles[tile].letters).join("");
    if (puzzle.spelling.after(puzzle.spelling.readings(text)[0], letters) !== "") return "other_letter";
    if (tiles.length < puzzle.shortest) return "short";
    return tiles.includes(MIDDLE) ? "wrong" : "no_middle";
  },
});

/** @type {(puzzle: Puzzle) => Rules} */
function board(puzzle) {
  /** @type {(picked: number[], tile: number) => boolean} */
  const touches = (picked, tile) => picked.length > 0 && steps(puzzle.tiles[picked[picked.length - 1]], puzzle.tiles[tile]) === 1;
  return {
    tap(picked, tile) {
      if (picked.length === 1 && picked[0] === tile) return [];
      if (picked.includes(tile)) return picked.slice(0, picked.indexOf(tile) + 1);
      return touches(picked, tile) ? [...picked, tile] : [tile];
    },
    submits: (picked, tile) => picked.length > 1 && picked.at(-1) === tile,
    drag(picked, point) {
      const tile = puzzle.tileAt(point);
      if (tile < 0 || Math.hypot(point.row - puzzle.tiles[tile].row, point.column - puzzle.tiles[tile].column) > REACH) return picked;
      if (tile === picked.at(-2)) return picked.slice(0, -1);
      return touches(picked, tile) && !picked.includes(tile) ? [...picked, tile] : picked;
    },
    fault: (text) => ([...puzzle.spelling.counted(text)].length < puzzle.shortest ? "short" : "wrong"),
  };
}

/** @type {(puzzle: Puzzle) => Rules} */
function wordSearch(puzzle) {
  /** From a tile toward a point, along the nearest of the eight directions. @type {(first: number, point: Point) => number[]} */
  function line(first, point) {
    const { row, column } = puzzle.tiles[first];
    const [rows, columns] = [point.row - row, point.column - column];
    const angle = (Math.round(Math.atan2(rows, columns) / (Math.PI / 4)) * Math.PI) / 4;
    const [down, across] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
    const length = Math.round((rows * down + columns * across) / (down ** 2 + across ** 2)) + 1;
    const tiles = Array.from({ length }, (_, step) => puzzle.tileAt({ row: row + step * down, column: column + step * across }));
    return tiles.filter((tile) => tile >= 0);
  }

  /** @type {(picked: number[]) => Answer[]} */
  const answers = (picked) =>
    puzzle.answers.filter(({ tiles = [] }) => tiles.length === picked.length && tiles.every((tile) => picked.includes(tile)));

  /** The line from one tile to another, or nothing if they are not in line. @type {(first: number | undefined, last: number) => number[]} */
  function between(first, last) {
    const tiles = first === undefined ? [] : line(first, puzzle.tiles[last]);
    return tiles.at(-1) === last ? tiles : [];
  }

  /** A child may tap a word's two ends, or each of its letters. Any other tap starts afresh. @type {Rules["tap"]} */
  function tap(picked, tile) {
    const [whole, latest] = [between(picked[0], tile), between(picked.at(-1), tile)];
    const word = [whole, latest].find((tiles) => answers(tiles).length);
    return word ?? (whole.length === picked.length + 1 && whole.at(-2) === picked.at(-1) ? whole : [tile]);
  }

  return { tap, answers, drag: (picked, point) => line(picked[0], point), fault: () => "wrong", isEager: true, listsWords: true };
}

/** @type {Record<string, (puzzle: Puzzle) => Rules>} */
export const RULES = { conundrum, pangram, board, word_search: wordSearch };
