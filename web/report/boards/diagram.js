/** Draws a board with one swipe on it, and says the same in words. */

/**
 * As ruzzle/show/picker.py packs it. `about` and `picture` are for a choice of several boards.
 * @typedef {{ columns: number, faces: string[], letters: string[], guessed: number[],
 *   words: string, about?: string, picture?: string }} Board
 */

const [PITCH, PADDING, RADIUS, START_RADIUS] = [52, 8, 14, 19];
const LEAST_COLUMNS = 4; // a smaller board is not drawn with larger tiles
const DIRECTIONS = [
  ["up-left", "up", "up-right"],
  ["left", "", "right"],
  ["down-left", "down", "down-right"],
];

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function svgElement(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** @type {(board: Board, tile: number) => [number, number]} */
const rowAndColumn = ({ columns }, tile) => [Math.floor(tile / columns), tile % columns];

/**
 * @param {SVGSVGElement} svg
 * @param {Board} board
 * @param {number[]} path
 */
export function drawSwipe(svg, board, path) {
  const width = Math.max(board.columns, LEAST_COLUMNS) * PITCH + 2 * PADDING;
  const height = (board.faces.length / board.columns) * PITCH + 2 * PADDING;
  const centres = board.faces.map((_, tile) => {
    const [row, column] = rowAndColumn(board, tile);
    return [width / 2 + (column + 0.5 - board.columns / 2) * PITCH, PADDING + (row + 0.5) * PITCH];
  });
  const arrows = path.slice(1).map((tile, at) => arrow(centres[path[at]], centres[tile]));
  const tiles = centres.map(([x, y], tile) =>
    svgElement("g", { transform: `translate(${x} ${y})` }, ...tileParts(board, tile, path)),
  );
  const ground = svgElement("rect", { class: "ground", width, height, rx: 12 });
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.replaceChildren(ground, ...arrows, ...tiles);
}

/** @type {(from: number[], to: number[]) => Element} */
function arrow([x, y], [toX, toY]) {
  const angle = Math.round((Math.atan2(toY - y, toX - x) * 180) / Math.PI);
  const tip = Math.hypot(toX - x, toY - y) - RADIUS;
  return svgElement("path", {
    class: "arrow",
    d: `M0 -2.5H${tip - 12}V-8L${tip} 0L${tip - 12} 8V2.5H0Z`,
    transform: `translate(${x} ${y}) rotate(${angle})`,
  });
}

/** @type {(board: Board, tile: number, path: number[]) => Element[]} */
function tileParts(board, tile, path) {
  const [face, turn] = [board.faces[tile], path.indexOf(tile)];
  const letters = svgElement("text", { "font-size": Math.max(14, 21 - 3 * face.length) }, face);
  const circle = svgElement("circle", { r: turn === 0 ? START_RADIUS : RADIUS });
  const parts = [
    turn < 0 ? letters : svgElement("g", { class: turn ? "swiped" : "first" }, circle, letters),
  ];
  if (board.guessed.includes(tile)) parts.push(svgElement("circle", { class: "guess", r: 23 }));
  return parts;
}

/**
 * @param {Board} board
 * @param {number[]} path
 */
export function describeSwipe(board, path) {
  const places = path.map((tile) => rowAndColumn(board, tile));
  const moves = places.slice(1).map(([row, column], at) => {
    const direction = DIRECTIONS[row - places[at][0] + 1][column - places[at][1] + 1];
    return `${direction} to ${board.faces[path[at + 1]]}`;
  });
  const first = `Start on ${board.faces[path[0]]} in row ${places[0][0] + 1}, column ${places[0][1] + 1}.`;
  return moves.length ? `${first} Go ${moves.join(", ")}.` : first;
}
