/** Together's scores, during the game and after it. */

import { element, find, setText } from "#common/dom.js";
import { grouped } from "#common/wording.js";
import { paintIcon, seatIcon } from "#pacman/draw/icons.js";
import { SEATS } from "#pacman/draw/sprites.js";

/** @typedef {import("#pacman/engine/party.js").Party} Party */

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
