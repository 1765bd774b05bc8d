/** Together's scores, during the game and after it. */

import { byId, show } from "#pacman/dom.js";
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
