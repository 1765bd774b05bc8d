/** A list of all of a board's words that can be searched, and the swipe of the one picked. */

import { find } from "#common/dom.js";
import { counted, grouped } from "#common/wording.js";
import { describeSwipe, drawSwipe } from "#report/boards/diagram.js";

/**
 * @typedef {import("#report/boards/diagram.js").Board} Board
 * @typedef {{ word: string, score: number, path: number[], isSure: boolean, isGuess: boolean }} Find
 */

/** @type {(text: string) => string} */
const plain = (text) => text.trim().toLowerCase().toUpperCase().normalize("NFD").replace(/\p{M}/gu, "");

/** @type {(board: Board) => Find[]} */
function unpack({ words, letters, guessed }) {
  return (words ? words.split(" ") : []).map((entry) => {
    const [tiles, score, spelling] = entry.split(":");
    const path = [...tiles].map((digit) => parseInt(digit, 36));
    const word = spelling ?? path.map((tile) => letters[tile]).join("");
    const isGuess = path.some((tile) => guessed.includes(tile));
    return { word, score: parseInt(score), path, isSure: !score.endsWith("*"), isGuess };
  });
}

/**
 * @param {HTMLElement} card
 * @param {Board[]} boards
 */
export function start(card, boards) {
  const choice = /** @type {HTMLSelectElement | null} */ (card.querySelector("[data-boards]"));
  const list = /** @type {HTMLSelectElement} */ (find("[data-words]", card));
  const search = find("input", card);
  const svg = find("svg", card);
  let board = boards[0];
  /** @type {Find[]} */
  let finds = [];
  /** @type {Find[]} */
  let matches = [];

  function showBoard() {
    board = boards[choice?.selectedIndex ?? 0];
    finds = unpack(board);
    if (choice) {
      find("[data-about]", card).textContent = board.about ?? "";
      find("[data-picture]", card).setAttribute("href", board.picture ?? "");
    }
    showMatches();
  }

  function showMatches() {
    const wanted = plain(search.value);
    matches = finds.filter(({ word }) => plain(word).includes(wanted));
    list.length = 0;
    for (const { word, score, isSure, isGuess } of matches)
      list.add(new Option(`${word}${isSure ? "" : "*"}${isGuess ? "?" : ""} (${grouped(score)})`, word));
    // A whole word picks itself, though a longer one that holds it may score more.
    const typed =
      matches.find(({ word }) => word === search.value.trim().toLowerCase()) ??
      matches.find(({ word }) => plain(word) === wanted);
    list.selectedIndex = typed ? matches.indexOf(typed) : 0;
    const among = wanted ? `${grouped(matches.length)} of ` : "";
    find("[data-count]", card).textContent = `${among}${counted(finds.length, "word")}, by points`;
    showSwipe();
  }

  function showSwipe() {
    const picked = matches[list.selectedIndex];
    drawSwipe(svg, board, picked?.path ?? []);
    const risk = picked?.isSure ? "" : ", which the game may refuse";
    svg.ariaLabel = picked ? `How to swipe ${picked.word}${risk}` : "The board";
    find("[role=status]", card).textContent = picked ? describe(picked) : describeNoMatch();
  }

  /** @param {Find} find */
  function describe({ word, score, path, isSure, isGuess }) {
    const risk = isSure ? "" : " The game may refuse it.";
    const doubt = isGuess ? " It uses a tile that is a guess." : "";
    return `“${word}”, for ${counted(score, "point")}.${risk} ${describeSwipe(board, path)}${doubt}`;
  }

  function describeNoMatch() {
    return finds.length ? `No word on this board has “${search.value.trim()}” in it.` : "";
  }

  choice?.addEventListener("change", showBoard);
  search.addEventListener("input", showMatches);
  list.addEventListener("change", showSwipe);
  showBoard();
}
