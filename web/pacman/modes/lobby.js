/** Who sits where in Together, and how each person steers. */

import { element, field, find, findAll, setText } from "#common/dom.js";
import { load, save } from "#common/storage.js";
import { seatIcon } from "#pacman/draw/icons.js";
import { SEATS } from "#pacman/draw/sprites.js";
import { KEY_NAMES } from "#pacman/input.js";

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

/** Each menu is stored on its own, so that a tab writes only what was chosen in it. */
export function rememberSeats() {
  for (const menu of findAll("select", find("#lobby"))) {
    const [key, usual] = [`wordkiln-pacman-${menu.id}`, menu.value];
    menu.value = load(key, usual);
    // Between them, two tabs can empty too many seats.
    if (!menu.value || seatsOf("person", "bot").length < FEWEST_PLAYERS) menu.value = usual;
    menu.addEventListener("change", () => save(key, menu.value));
  }
}

/**
 * @param {number[]} taken
 * @param {number[]} people
 */
export function showSeats(taken, people) {
  const areas = SWIPE_AREAS[Math.min(people.length, 3) - 1];
  findAll("#lobby option[value=empty]").forEach((option, seat) => {
    option.toggleAttribute("disabled", taken.length === FEWEST_PLAYERS && taken.includes(seat));
    const area = areas?.[people.indexOf(seat)];
    for (const keys of findAll(`[data-keys="${seat}"]`)) keys.textContent = area ? KEY_NAMES[seat] : "";
    setText(`#swipes-${seat}`, area ? `swipes ${area}` : "");
  });
  const corners = people.map((seat) => element("div", {}, seatIcon(seat)));
  find("#areas").replaceChildren(...(people.length > 1 ? corners : []));
  const reminders = people.map((seat, person) =>
    element(
      "li",
      { className: "seat" },
      seatIcon(seat),
      element("span", {}, SEATS[seat].name),
      element("kbd", { className: "keys" }, KEY_NAMES[seat]),
      element("small", { className: "touch" }, `swipes ${areas[person]}`),
    ),
  );
  find("#reminders").replaceChildren(...reminders);
}
