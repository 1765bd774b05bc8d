/** A list of all of a board's words that can be searched, and the swipe of the one picked. */

import { describeSwipe, drawSwipe } from "#report/boards/diagram.js";
import { counted, grouped } from "#report/wording.js";

/**
 * As ruzzle/show/picker.py packs it. `about` and `picture` are for a choice of several boards.
 * @typedef {{ columns: number, faces: string[], letters: string[], guessed: number[],
 *   words: string, about?: string, picture?: string }} Board
 * @typedef {{ word: string, score: number, path: number[], isGuess: boolean }} Find
 */

/** @type {(text: string) => string} */
const plain = (text) => text.trim().toLowerCase().toUpperCase().normalize("NFD").replace(/\p{M}/gu, "");

/** @type {(board: Board) => Find[]} */
function unpack({ words, letters, guessed }) {
  return (words ? words.split(" ") : []).map((entry) => {
    const [tiles, score, spelling] = entry.split(":");
    const path = [...tiles].map((digit) => parseInt(digit, 36));
    const word = spelling ?? path.map((tile) => letters[tile]).join("");
    return { word, score: Number(score), path, isGuess: path.some((x) => guessed.includes(x)) };
  });
}

/**
 * @param {HTMLElement} card
 * @param {Board[]} boards
 */
export function start(card, boards) {
  /** @type {(selector: string) => any} */
  const part = (selector) => card.querySelector(`.picker ${selector}`);
  /** @type {[HTMLSelectElement | null, HTMLInputElement, HTMLSelectElement, SVGSVGElement]} */
  const [choice, search, list, svg] = [
    part("[data-boards]"),
    part("input"),
    part("[data-words]"),
    part("svg"),
  ];
  let board = boards[0];
  /** @type {Find[]} */
  let finds = [];
  /** @type {Find[]} */
  let matches = [];

  function showBoard() {
    board = boards[choice?.selectedIndex ?? 0];
    finds = unpack(board);
    if (choice) {
      part("[data-about]").textContent = board.about;
      part("[data-picture]").href = board.picture;
    }
    showMatches();
  }

  function showMatches() {
    const wanted = plain(search.value);
    matches = finds.filter(({ word }) => plain(word).includes(wanted));
    list.length = 0;
    for (const { word, score, isGuess } of matches)
      list.add(new Option(`${word}${isGuess ? "?" : ""} (${grouped(score)})`));
    // A whole word picks itself, though a longer one that holds it may score more.
    const typed =
      matches.find(({ word }) => word === search.value.trim().toLowerCase()) ??
      matches.find(({ word }) => plain(word) === wanted);
    list.selectedIndex = typed ? matches.indexOf(typed) : 0;
    const among = wanted ? `${grouped(matches.length)} of ` : "";
    part("[data-count]").textContent = `${among}${counted(finds.length, "word")}, by points`;
    showSwipe();
  }

  function showSwipe() {
    const find = matches[list.selectedIndex];
    drawSwipe(svg, board, find?.path ?? []);
    svg.ariaLabel = find ? `How to swipe ${find.word}` : "The board";
    part("[role=status]").textContent = find ? describe(find) : describeNoMatch();
  }

  /** @param {Find} find */
  function describe({ word, score, path, isGuess }) {
    const doubt = isGuess ? " It uses a tile that is a guess." : "";
    return `“${word}”, for ${counted(score, "point")}. ${describeSwipe(board, path)}${doubt}`;
  }

  function describeNoMatch() {
    return finds.length ? `No word on this board has “${search.value.trim()}” in it.` : "";
  }

  choice?.addEventListener("change", showBoard);
  search.addEventListener("input", showMatches);
  list.addEventListener("change", showSwipe);
  showBoard();
}
