/** Turns fingers, the mouse and the arrow keys on a puzzle's tiles into taps and drags. */

import { findAll } from "#common/dom.js";

/** @import { Point, Tile } from "#sheet/puzzle.js" */

/**
 * @typedef {object} Player
 * @property {(tile: number) => void} tap
 * @property {(tile: number) => void} startDrag
 * @property {(point: Point) => void} drag
 * @property {(isWanted: boolean) => void} endDrag
 */

const DRAG_FROM = 0.55; // cells from the centre of the tile that was pressed
const STEP = 0.2; // cells between the points of a drag, so that a quick one skips no tile
const CLICK_DELAY = 600; // the most milliseconds from lifting a finger to its click

/** @type {(area: HTMLElement) => number} */
const forward = (area) => (area.closest("[dir]")?.getAttribute("dir") === "rtl" ? -1 : 1);

/**
 * The tiles are one stop for the Tab key, and the arrows move among them.
 * @param {HTMLElement} area
 * @param {Tile[]} tiles
 */
export function followArrows(area, tiles) {
  const buttons = findAll(".tile", area);
  const stopAt = (/** @type {unknown} */ stop) => buttons.forEach((button) => (button.tabIndex = button === stop ? 0 : -1));
  stopAt(buttons[0]);
  area.addEventListener("focusin", (event) => stopAt(event.target));
  area.addEventListener("keydown", (event) => {
    const from = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
    if (from < 0 || event.altKey || event.metaKey) return;
    const { row, column } = tiles[from];
    const inRow = (/** @type {number} */ step) => {
      const aside = (/** @type {Tile} */ tile) => Math.abs(tile.column - column);
      return tiles.indexOf(tiles.filter((tile) => tile.row === row + step).sort((a, b) => aside(a) - aside(b))[0]);
    };
    /** @type {Record<string, number>} */
    const moves = {
      ArrowRight: from + forward(area),
      ArrowLeft: from - forward(area),
      ArrowDown: inRow(1),
      ArrowUp: inRow(-1),
      Home: 0,
      End: tiles.length - 1,
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    buttons[moves[event.key]]?.focus();
  });
}

/**
 * @param {HTMLElement} area
 * @param {Tile[]} tiles
 * @param {Player} player
 * @param {boolean} mayDrag
 */
export function followPointer(area, tiles, player, mayDrag) {
  const buttons = findAll(".tile", area);
  const tileOf = (/** @type {Event} */ event) => buttons.findIndex((button) => button.contains(/** @type {Node} */ (event.target)));
  let liftedAt = -Infinity;
  // Keys and screen readers give only a click. A finger that slips a little gives none.
  area.addEventListener("click", (event) => {
    const isHandled = event.detail > 0 && event.timeStamp - liftedAt < CLICK_DELAY;
    if (!isHandled && tileOf(event) >= 0) player.tap(tileOf(event));
  });
  if (!mayDrag) return;

  /** @type {{ pointer: number, tile: number, last: Point, isDrag: boolean } | null} */
  let press = null;

  /** @type {(event: PointerEvent, tile: number) => Point} Measured from that tile. */
  function pointOf(event, tile) {
    const { x, y, width, height } = buttons[tile].getBoundingClientRect();
    return {
      row: tiles[tile].row + (event.clientY - y) / height - 0.5,
      column: tiles[tile].column + forward(area) * ((event.clientX - x) / width - 0.5),
    };
  }

  area.addEventListener("pointerdown", (event) => {
    const tile = tileOf(event);
    if (tile < 0 || !event.isPrimary || event.button !== 0) return;
    press = { pointer: event.pointerId, tile, last: tiles[tile], isDrag: false };
    area.setPointerCapture(event.pointerId);
  });
  area.addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const [from, to] = [press.last, pointOf(event, press.tile)];
    const [rows, columns] = [to.row - from.row, to.column - from.column];
    if (!press.isDrag && Math.max(Math.abs(rows), Math.abs(columns)) < DRAG_FROM) return;
    if (!press.isDrag) player.startDrag(press.tile);
    press = { ...press, last: to, isDrag: true };
    const count = Math.ceil(Math.hypot(rows, columns) / STEP);
    for (let step = 1; step <= count; step++) {
      player.drag({ row: from.row + (rows * step) / count, column: from.column + (columns * step) / count });
    }
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    area.addEventListener(type, (event) => {
      if (press?.pointer !== event.pointerId) return;
      const { tile, isDrag } = press;
      [press, liftedAt] = [null, event.timeStamp];
      if (isDrag) player.endDrag(type === "pointerup");
      else if (type === "pointerup") player.tap(tile);
    });
  }
}
