/** Together's cards: who sits where, and the scores during the game and after it. */

import { all, byId, field, show } from "#pacman/dom.js";
import { paintIcon, seatIcon } from "#pacman/draw/icons.js";
import { KEY_NAMES } from "#pacman/input.js";
import { SEATS } from "#pacman/draw/sprites.js";

/** @typedef {import("#pacman/engine/party.js").Party} Party */

const FEWEST_PLAYERS = 2;
// For one person, for two, and for more.
const SWIPE_AREAS = [
  ["anywhere"],
  ["on the left", "on the right"],
  ["at top left", "at top right", "at bottom left", "at bottom right"],
];

/** The seats whose menu shows one of these. @param {string[]} choices */
export const seatsOf = (...choices) =>
  [0, 1, 2, 3].filter((seat) => choices.includes(field(`seat-${seat}`).value));

/**
 * @param {number[]} taken
 * @param {number[]} people
 */
export function showSeats(taken, people) {
  all("#lobby option[value=empty]").forEach((option, seat) => {
    option.toggleAttribute("disabled", taken.length === FEWEST_PLAYERS && taken.includes(seat));
    const area = SWIPE_AREAS[Math.min(people.length, 3) - 1]?.[people.indexOf(seat)];
    show(`keys-${seat}`, area ? KEY_NAMES[seat] : "");
    show(`swipes-${seat}`, area ? `swipes ${area}` : "");
  });
  byId("areas").replaceChildren(...(people.length > 1 ? people.map(swipeArea) : []));
}

/** @param {number} seat */
function swipeArea(seat) {
  const area = document.createElement("div");
  area.append(seatIcon(seat));
  return area;
}

/**
 * @param {number} seat
 * @param {number[]} people
 */
function nameOf(seat, people) {
  const { name } = SEATS[seat];
  if (!people.includes(seat)) return `${name} (bot)`;
  return people.length === 1 ? `${name} (you)` : name;
}

/**
 * @param {Party} game
 * @param {number[]} people
 */
export function showScores(game, people) {
  SEATS.forEach((_, seat) => {
    const player = game.players.find((player) => player.seat === seat);
    byId(`player-${seat}`).toggleAttribute("hidden", !player);
    if (!player) return;
    const { form, lives, score } = player;
    byId(`player-${seat}`).classList.toggle("leads", score > 0 && game.leaders.includes(player));
    show(`name-${seat}`, nameOf(seat, people));
    show(`score-${seat}`, score);
    show(`state-${seat}`, form === "pacman" ? `${lives} ${lives === 1 ? "life" : "lives"}` : form);
    const icon = byId(`icon-${seat}`);
    if (icon.dataset.icon !== form) {
      icon.dataset.icon = form;
      paintIcon(icon);
    }
  });
}

/**
 * @param {Party} game
 * @param {number[]} people
 * @param {number[]} wins
 */
export function showResult(game, people, wins) {
  const names = game.leaders.map(({ seat }) => SEATS[seat].name);
  show(
    "winner",
    `${new Intl.ListFormat("en").format(names)} ${names.length > 1 ? "share the win" : "wins"}!`,
  );
  show("ending", game.status === "over" ? "No Pac-Man is left." : "The pellets are gone.");
  const table = /** @type {HTMLTableSectionElement} */ (byId("standings"));
  table.replaceChildren();
  for (const { seat, score } of [...game.players].sort((a, b) => b.score - a.score)) {
    const row = table.insertRow();
    for (const text of [nameOf(seat, people), score.toLocaleString("en"), wins[seat]]) {
      row.insertCell().append(String(text));
    }
    row.cells[0].prepend(seatIcon(seat));
  }
}
