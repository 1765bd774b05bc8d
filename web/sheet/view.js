/** Shows a puzzle's state of play in its section of the page. */

import { element, find, findAll } from "#common/dom.js";
import { fill } from "#common/wording.js";

/** @import { Answer, Puzzle } from "#sheet/puzzle.js" */

const GOLDEN_ANGLE = 137.5; // degrees of hue, so that no two words near each other look alike

export class View {
  /**
   * @param {HTMLElement} section
   * @param {Puzzle} puzzle
   * @param {Record<string, string>} texts
   */
  constructor(section, puzzle, texts) {
    this.section = section;
    this.puzzle = puzzle;
    this.texts = texts;
    this.buttons = findAll(".tile", section);
    this.input = section.querySelector("input");
    this.drawing = section.querySelector("svg");
    /** @type {number[]} */
    this.picked = [];
  }

  /** @param {number[]} picked */
  showPicked(picked) {
    for (const tile of [...this.picked, ...picked]) {
      this.buttons[tile].classList.toggle("picked", picked.includes(tile));
      this.buttons[tile].ariaPressed = picked.includes(tile) ? "true" : null;
    }
    this.picked = picked;
    this.drawing?.querySelector(".trail")?.remove();
    if (picked.length) this.drawing?.append(this.stroke(picked, "trail"));
  }

  showFound() {
    const { found, answers, wanted, missing } = this.puzzle;
    this.section.classList.toggle("solved", !missing.length);
    const points = [...found].reduce((sum, answer) => sum + (answer.score ?? 0), 0);
    const tally = [fill(this.texts.found, { count: wanted.length - missing.length, total: wanted.length })];
    if (points) tally.push(fill(this.texts.points, { count: points }));
    this.section.querySelector(".tally")?.replaceChildren(tally.join(" · "));

    const item = (/** @type {Answer} */ answer) => element("li", {}, answer.shown, answer.isPangram ? " ★" : "");
    this.section.querySelector(".found")?.replaceChildren(...[...found].reverse().map(item));

    findAll(".kept", this.section).forEach((stroke) => stroke.remove());
    findAll(".wanted li", this.section).forEach((listed, index) => {
      const answer = answers[index];
      listed.classList.toggle("got", found.has(answer));
      listed.ariaLabel = found.has(answer) ? `${answer.shown} ✓` : null;
      if (!found.has(answer)) return;
      const stroke = this.stroke(answer.tiles ?? [], "kept");
      stroke.style.setProperty("--hue", String(index * GOLDEN_ANGLE + 120));
      this.drawing?.prepend(stroke);
    });
  }

  /**
   * A new element each time, so that a screen reader says the same verdict again.
   * @param {"right" | "wrong" | "plain"} mood
   * @param {string[]} parts
   */
  say(mood, ...parts) {
    const said = parts.filter(Boolean).flatMap((part) => [element("bdi", {}, part), " "]);
    find(".verdict", this.section).replaceChildren(element("span", { className: mood }, ...said));
  }

  /** A line through some tiles, or a dot on one. @param {number[]} tiles @param {string} className */
  stroke(tiles, className) {
    const line = document.createElementNS("http://www.w3.org/2000/svg", "polyline");
    const points = [tiles[0], ...tiles].map((tile) => `${this.puzzle.tiles[tile].column},${this.puzzle.tiles[tile].row}`);
    line.setAttribute("points", points.join(" "));
    line.classList.add(className);
    return line;
  }
}
