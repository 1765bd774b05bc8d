/** The page: it joins the chosen mode to the clock, the controls and the view. */

import { field, find, findAll, reducedMotion, setText } from "#common/dom.js";
import { load, save } from "#common/storage.js";
import { Alone } from "#pacman/modes/alone.js";
import { Arena } from "#pacman/engine/arena.js";
import { Clock } from "#pacman/clock.js";
import { Gamepads, Keyboard, listenToSwipes } from "#pacman/input.js";
import { paintIcon } from "#pacman/draw/icons.js";
import { Sound } from "#pacman/sound.js";
import { Together } from "#pacman/modes/together.js";
import { View } from "#pacman/draw/view.js";
import { Watch } from "#pacman/modes/watch.js";

const SOUND_KEY = "wordkiln-pacman-sound";

/**
 * @type {{ id: string, rows: string[], least: string, arena: import("#pacman/engine/arena.js").ArenaData,
 *   route: import("#pacman/modes/watch.js").Route | null }}
 */
const maze = JSON.parse(find("#maze").textContent);
const arena = new Arena(maze.arena);
/** @type {Record<string, Alone | Together | Watch>} */
const modes = { alone: new Alone(arena, maze.id, maze.least), together: new Together(arena) };
if (maze.route) modes.watch = new Watch(arena, maze.route);
/** Exported so that a test can see the game. */
export let mode = modes.alone;

const view = new View(/** @type {HTMLCanvasElement} */ (find("#board")), arena, maze.rows);
const [clock, gamepads, sound] = [new Clock(), new Gamepads(), new Sound()];
const hasSound = field("#sound");

/** @type {import("#pacman/input.js").Controls} */
const controls = {
  get mode() {
    return mode;
  },
  toggle() {
    mode.toggle();
    if (mode.people.length === 0) return;
    find("#board").focus({ preventScroll: true });
    scrollTo(0, 0);
  },
};
const keyboard = new Keyboard(controls);

/** The address names the mode, so that a link can lead to one. */
function chooseMode() {
  const name =
    Object.keys(modes).find((name) => location.hash === `#${name}`) ??
    (maze.route ? "watch" : "alone");
  mode.pause();
  mode = modes[name];
  view.effects.recent = [];
  if (name === "watch" && !reducedMotion.matches) mode.toggle();
  for (const part of findAll("[data-mode]")) part.hidden = !part.dataset.mode?.includes(name);
  for (const link of findAll("nav a")) link.ariaCurrent = link.id === `to-${name}` ? "page" : null;
}

function showRules() {
  find("#rules").focus();
  find("#rules").scrollIntoView();
}

/** @param {number} now In milliseconds. */
function refresh(now) {
  gamepads.poll(controls);
  keyboard.poll();
  let frames = clock.framesDue(now, mode.phase === "playing" ? mode.speed : 0);
  for (; frames > 0 && mode.phase === "playing"; frames--) {
    for (const event of mode.tick()) {
      view.effects.add(event);
      if (hasSound.checked) sound.play(event.kind);
    }
    view.follow(mode.scene.game);
  }
  mode.refresh();
  if (document.body.dataset.phase !== mode.phase) document.body.dataset.phase = mode.phase;
  document.body.classList.toggle("steering", mode.isSteering);
  setText("#pause", mode.phase === "playing" ? "Pause" : "Play");
  view.draw(mode.scene, clock.part);
  requestAnimationFrame(refresh);
}

listenToSwipes(find("#stage"), controls);
for (const button of findAll("[data-toggle]")) button.addEventListener("click", controls.toggle);
for (const button of findAll("[data-reset]")) button.addEventListener("click", () => mode.reset());
for (const button of findAll("[data-rules]"))
  button.addEventListener("click", showRules);
hasSound.checked = load(SOUND_KEY, false);
hasSound.addEventListener("change", () => save(SOUND_KEY, hasSound.checked));
for (const type of ["click", "keyup"])
  addEventListener(type, () => hasSound.checked && sound.wake());
document.addEventListener("visibilitychange", () => document.hidden && mode.pause());
addEventListener("blur", () => mode.people.length > 0 && mode.pause());
addEventListener("hashchange", chooseMode);
for (const canvas of findAll("canvas")) if (canvas.dataset.icon) paintIcon(canvas);
chooseMode();
requestAnimationFrame(refresh);
