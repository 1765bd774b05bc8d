/** The round in ordinary type: the word, how it stands, and the letters to tap. */

import { element, find, reducedMotion, setText } from "#common/dom.js";
import { fill } from "#common/wording.js";
import { BLANK } from "#handheld/game.js";

/** @import { Game, Key } from "#handheld/game.js" */
/** @import { Words } from "#handheld/narrator.js" */

const MOST_HEARTS = 10;
const SHAKE = { translate: ["0", "-.4rem", ".4rem", "0"] };

/**
 * The elements are kept where they can be, so that none loses the focus or a finger.
 * @template Item
 * @param {string} selector
 * @param {"span" | "button"} tag
 * @param {Item[]} items
 * @param {(part: HTMLElement, item: Item) => void} dress
 */
function showEach(selector, tag, items, dress) {
  const parent = find(selector);
  if (parent.children.length !== items.length) parent.replaceChildren(...items.map(() => element(tag, {})));
  parent.style.setProperty("--count", String(items.length));
  items.forEach((item, place) => dress(/** @type {HTMLElement} */ (parent.children[place]), item));
}

/** @type {(part: HTMLElement, text: string) => void} */
function write(part, text) {
  if (part.textContent !== text) part.textContent = text;
}

/** @type {(key: Key, texts: Words) => string} */
function nameOf({ letter, mark }, texts) {
  if (mark === "hit") return `${letter}: ${texts.say_yes}`;
  return mark === "miss" ? `${letter}: ${texts.say_no}` : letter;
}

/** @param {Game} game */
export function showPanel({ screen, levels, level, firmware: { texts } }) {
  const { word, keys, facts, inRound = false, won, lives = 0 } = screen;
  find("#panel").dataset.state = inRound ? "round" : won === undefined ? "ready" : won ? "won" : "lost";
  showEach("#word", "span", word, (cell, letter) => {
    write(cell, letter);
    cell.className = letter === BLANK ? "blank" : letter === " " ? "gap" : "";
  });
  showEach("#letters", "button", keys, (button, key) => {
    write(button, key.letter);
    button.className = key.mark ?? (key.isOffered ? "offered" : "");
    button.setAttribute("aria-label", nameOf(key, texts));
    button.setAttribute("aria-disabled", String(!inRound || !!key.mark));
  });
  showEach("#levels", "button", levels.length > 1 ? levels : [], (button, name) => {
    write(button, name);
    button.setAttribute("aria-pressed", String(name === level));
  });
  const shown = facts.filter((fact) => fact.isShown);
  setText("#outlook", shown.map(({ text, values = {} }) => fill(texts[text], values)).join(" "));
  setText("#hearts", lives <= MOST_HEARTS ? "♥".repeat(lives) : "");
  if (find(inRound ? "#start:focus, #levels :focus" : "#back:focus")) find("#typed").focus({ preventScroll: true });
  find("#start").hidden = inRound;
}

/** For a letter that cannot be played. Between rounds it points to the way to start one. */
export function shake() {
  if (!reducedMotion.matches) find(find("#start").hidden ? "#letters" : "#start").animate(SHAKE, 250);
}

/**
 * @param {string} selector
 * @param {(place: number) => void} act Takes the place of the child that was clicked.
 */
export function onClickWithin(selector, act) {
  const parent = find(selector);
  parent.addEventListener("click", ({ target }) => {
    const place = [...parent.children].findIndex((child) => child === target);
    if (place >= 0) act(place);
  });
}
