/** Who sits where in Together, and how each person steers. */

import { all, byId, field, show } from "#pacman/dom.js";
import { seatIcon } from "#pacman/draw/icons.js";
import { KEY_NAMES } from "#pacman/input/keyboard.js";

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
