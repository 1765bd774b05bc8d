/** Together's cards: who sits where, and the scores during the game and after it. */

import { element, field, find, findAll, setText } from "#common/dom.js";
import { grouped } from "#common/wording.js";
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
  [0, 1, 2, 3].filter((seat) => choices.includes(field(`#seat-${seat}`).value));

/**
 * @param {number[]} taken
 * @param {number[]} people
 */
export function showSeats(taken, people) {
  findAll("#lobby option[value=empty]").forEach((option, seat) => {
    option.toggleAttribute("disabled", taken.length === FEWEST_PLAYERS && taken.includes(seat));
    const area = SWIPE_AREAS[Math.min(people.length, 3) - 1]?.[people.indexOf(seat)];
    setText(`#keys-${seat}`, area ? KEY_NAMES[seat] : "");
    setText(`#swipes-${seat}`, area ? `swipes ${area}` : "");
  });
  const areas = people.map((seat) => element("div", {}, seatIcon(seat)));
  find("#areas").replaceChildren(...(people.length > 1 ? areas : []));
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
    find(`#player-${seat}`).toggleAttribute("hidden", !player);
    if (!player) return;
    const { form, lives, score } = player;
    find(`#player-${seat}`).classList.toggle("leads", score > 0 && game.leaders.includes(player));
    setText(`#name-${seat}`, nameOf(seat, people));
    setText(`#score-${seat}`, score);
    setText(`#state-${seat}`, form === "pacman" ? `${lives} ${lives === 1 ? "life" : "lives"}` : form);
    const icon = find("canvas", find(`#player-${seat}`));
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
  const verb = names.length > 1 ? "share the win" : "wins";
  setText("#winner", `${new Intl.ListFormat("en").format(names)} ${verb}!`);
  setText("#ending", game.status === "over" ? "No Pac-Man is left." : "The pellets are gone.");
  const rows = [...game.players].sort((a, b) => b.score - a.score).map(({ seat, score }) => {
    const cells = [[seatIcon(seat), nameOf(seat, people)], [grouped(score)], [String(wins[seat])]];
    return element("tr", {}, ...cells.map((contents) => element("td", {}, ...contents)));
  });
  find("#standings").replaceChildren(...rows);
}
