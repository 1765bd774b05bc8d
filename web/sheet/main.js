/** Makes each puzzle of the sheet playable, and keeps what is found for the next visit. */

import { find, findAll } from "#common/dom.js";
import { load, save } from "#common/storage.js";
import { fill } from "#common/wording.js";
import { connect } from "#sheet/controls.js";
import { Game } from "#sheet/game.js";
import { Puzzle } from "#sheet/puzzle.js";
import { RULES } from "#sheet/rules.js";
import { Spelling } from "#sheet/spelling.js";
import { View } from "#sheet/view.js";

/**
 * @type {{ id: string, kind: string, texts: Record<string, string>,
 *   spellings: import("#sheet/spelling.js").Spellings, puzzles: import("#sheet/puzzle.js").PuzzleData[] }}
 */
const sheet = JSON.parse(find("#game").textContent ?? "");
const STORED = `wordkiln-sheet-${sheet.id}`;

const spelling = new Spelling(sheet.spellings);
const games = findAll(".puzzle").map((section, index) => {
  const puzzle = new Puzzle(sheet.puzzles[index], spelling);
  const game = new Game(puzzle, RULES[sheet.kind](puzzle), new View(section, puzzle, sheet.texts), keep);
  connect(game, () => goOnFrom(index));
  return game;
});

/** @param {number} index */
function goOnFrom(index) {
  const next = [...games.slice(index), ...games].find((game) => !game.isOver);
  next?.view.section.scrollIntoView({ block: "nearest" });
  next?.view.input?.focus();
}

function showSolved() {
  const count = games.filter((game) => !game.puzzle.missing.length).length;
  find("#solved").textContent = fill(sheet.texts.solved, { count, total: games.length });
}

function keep() {
  save(STORED, games.map(({ puzzle }) => [...puzzle.found].map((answer) => puzzle.answers.indexOf(answer))));
  showSolved();
}

/** @param {number[][]} found The numbers of each puzzle's answers. */
function restart(found) {
  games.forEach((game, index) => game.restart((found[index] ?? []).map((number) => game.puzzle.answers[number])));
  showSolved();
}

find("#print").addEventListener("click", () => print());
find("#again").addEventListener("click", () => {
  if (games.some((game) => game.puzzle.found.size) && !confirm(sheet.texts.again_sure)) return;
  restart([]);
  keep();
  find("details").open = false;
});
restart(load(STORED, []));
document.body.classList.add("ready");
