/** The page: it joins the chosen mode to the clock, the controls and the view. */

import { Alone } from "#pacman/modes/alone.js";
import { Arena } from "#pacman/engine/arena.js";
import { Clock } from "#pacman/clock.js";
import { StoredValue, all, byId, field, reducedMotion, show } from "#pacman/dom.js";
import { Gamepads, listenToKeys, listenToSwipes } from "#pacman/input.js";
import { paintIcon } from "#pacman/draw/icons.js";
import { Sound } from "#pacman/sound.js";
import { Together } from "#pacman/modes/together.js";
import { View } from "#pacman/draw/view.js";
import { Watch } from "#pacman/modes/watch.js";

/**
 * @type {{ id: string, rows: string[], least: string, arena: import("#pacman/engine/arena.js").ArenaData,
 *   route: import("#pacman/modes/watch.js").Route | null }}
 */
const maze = JSON.parse(byId("maze").textContent);
const arena = new Arena(maze.arena);
/** @type {Record<string, import("#pacman/modes/mode.js").Mode>} */
const modes = { alone: new Alone(arena, maze.id, maze.least), together: new Together(arena) };
if (maze.route) modes.watch = new Watch(arena, maze.route);
/** Exported so that a test can see the game. */
export let mode = modes.alone;

const view = new View(/** @type {HTMLCanvasElement} */ (byId("board")), arena, maze.rows);
const [clock, gamepads, sound] = [new Clock(), new Gamepads(), new Sound()];
const hasSound = new StoredValue("sound", false);

/** @type {import("#pacman/input.js").Controls} */
const controls = {
  key(seat, heading) {
    if (!controls.isSteering()) return false;
    // Someone who plays without other people may use any set of keys.
    mode.steer(mode.people.length === 1 ? mode.people[0] : seat, heading);
    return true;
  },
  steer(person, heading) {
    const seat = mode.people[mode.people.length === 1 ? 0 : person];
    if (seat !== undefined) mode.steer(seat, heading);
  },
  people: () => mode.people.length,
  isSteering: () => mode.phase === "playing" && mode.people.length > 0,
  toggle() {
    mode.toggle();
    if (mode.people.length === 0) return;
    byId("board").focus({ preventScroll: true });
    scrollTo(0, 0);
  },
  start() {
    if (mode.phase !== "playing") controls.toggle();
  },
  pause() {
    if (mode.phase === "playing") mode.phase = "paused";
  },
};

/** The address names the mode, so that a link can lead to one. */
function chooseMode() {
  const name =
    Object.keys(modes).find((name) => location.hash === `#${name}`) ??
    (maze.route ? "watch" : "alone");
  controls.pause();
  mode = modes[name];
  view.effects.recent = [];
  if (name === "watch" && !reducedMotion.matches) mode.toggle();
  for (const part of all("[data-mode]")) part.hidden = !part.dataset.mode?.includes(name);
  for (const link of all("nav a")) link.ariaCurrent = link.id === `to-${name}` ? "page" : null;
}

/** @param {number} now In milliseconds. */
function refresh(now) {
  gamepads.poll(controls);
  let frames = clock.framesDue(now, mode.phase === "playing" ? mode.speed : 0);
  for (; frames > 0 && mode.phase === "playing"; frames--) {
    for (const happening of mode.tick()) {
      view.effects.add(happening);
      if (hasSound.value) sound.play(happening.kind);
    }
    view.follow(mode.scene.game);
  }
  mode.refresh();
  if (document.body.dataset.phase !== mode.phase) document.body.dataset.phase = mode.phase;
  document.body.classList.toggle("steering", controls.isSteering());
  show("pause", mode.phase === "playing" ? "Pause" : "Play");
  view.draw(mode.scene, clock.part);
  requestAnimationFrame(refresh);
}

listenToKeys(controls);
listenToSwipes(byId("stage"), controls);
for (const button of all("[data-toggle]")) button.addEventListener("click", controls.toggle);
for (const button of all("[data-reset]")) button.addEventListener("click", () => mode.reset());
for (const button of all("[data-rules]"))
  button.addEventListener("click", () => byId("rules").scrollIntoView());
field("sound").checked = hasSound.value;
field("sound").addEventListener("change", () => hasSound.set(field("sound").checked));
for (const type of ["click", "keyup"])
  addEventListener(type, () => field("sound").checked && sound.wake());
document.addEventListener("visibilitychange", () => document.hidden && controls.pause());
addEventListener("blur", () => mode.people.length > 0 && controls.pause());
addEventListener("hashchange", chooseMode);
all("[data-icon]").forEach(paintIcon);
chooseMode();
requestAnimationFrame(refresh);
