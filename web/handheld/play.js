import { field, find, setText } from "#common/dom.js";
import { Anagram } from "#handheld/anagram.js";
import { StoredEeprom } from "#handheld/eeprom.js";
import { Hangman } from "#handheld/hangman.js";
import { listenForPresses } from "#handheld/input.js";
import { drawLcd } from "#handheld/lcd.js";
import { GREEN, Machine, RED } from "#handheld/machine.js";
import { forgetWhatWasSaid, tell } from "#handheld/narrator.js";
import { onClickWithin, shake, showPanel } from "#handheld/panel.js";
import { listenForTyping } from "#handheld/typing.js";

/** @import { Firmware, Screen } from "#handheld/game.js" */

const GAMES = { anagram: Anagram, hangman: Hangman };
// After a longer gap, as in a hidden tab, the game goes on from where it was.
const LONGEST_STEP_SECONDS = 0.25;
// The firmware ignores presses early in a screen, and a paused clock must not keep it so.
const UNPAUSED_SECONDS = 0.6;
// An Enter so soon after the verdict was typed to end the word.
const ENTER_ENDS_WORD_SECONDS = 0.5;
// The order of the words comes from the chip's clock at the first press.
const LONGEST_HEAD_START_SECONDS = 4;
const BEST_STREAK_CELLS = 3;

const canvas = find("canvas");
/** @type {Firmware} */
const firmware = JSON.parse(find("#firmware").textContent);
const eeprom = new StoredEeprom(firmware.dictionary);

/** Exported so that a test can keep time by the chip's clock. */
export let machine = powerOn();
let game = new GAMES[firmware.game](machine, firmware);
/** @type {number | null} */
let lastFrameAt = null;
let lastDrawn = "";
/** @type {Screen | null} */
let lastShown = null;

function powerOn() {
  const fresh = new Machine(firmware, eeprom);
  fresh.run(Math.random() * LONGEST_HEAD_START_SECONDS);
  return fresh;
}

function showDisplay() {
  const { lcd } = machine;
  const size = [canvas.clientWidth, devicePixelRatio];
  const look = [lcd.text, lcd.glyphs, lcd.cursor, lcd.on, lcd.backlight, size].join();
  if (look === lastDrawn) return;
  lastDrawn = look;
  drawLcd(lcd, canvas);
  setText("#lcd-text", lcd.rows.join("\n"));
  canvas.dataset.cursor = String(lcd.cursor ?? "");
}

function show() {
  const { screen } = game;
  // A chip that is awake may be halfway through a screen.
  if (machine.asleep) showDisplay();
  if (screen !== lastShown) showPanel(game);
  lastShown = screen;
  const dark = machine.lcd.backlight ? [] : [{ text: "say_asleep" }];
  if (machine.atRest) tell(screen.name, [...screen.facts, ...dark], firmware.texts);
  setText("#status", machine.poweredDown ? firmware.texts.asleep : "16 MHz");
}

/** @param {number} now In milliseconds. */
function frame(now) {
  const seconds = Math.min((now - (lastFrameAt ?? now)) / 1000, LONGEST_STEP_SECONDS);
  lastFrameAt = now;
  const mayPause = game.screen.timed && machine.clockSeconds > UNPAUSED_SECONDS;
  if (mayPause && field("#pause").checked) machine.withClockHeld(() => machine.run(seconds));
  else machine.run(seconds);
  show();
  requestAnimationFrame(frame);
}

/**
 * A move is over before the next event is handled, so none queues and none is lost.
 * @param {() => void} move
 */
function play(move) {
  machine.settle();
  move();
  show();
}

/** Another tab may have raised it since the chip drew this screen, which the chip cannot know. */
function refreshBestStreak() {
  if (!game.screen.inRound) machine.settle(); // a press that is under way may start a round
  if (game.screen.inRound) return;
  machine.lcd.endWith(String(eeprom.bestStreak(firmware.game)).padStart(BEST_STREAK_CELLS));
  game.look();
}

listenForPresses(
  new Map([[RED, find("#red")], [GREEN, find("#green")]]),
  (down) => machine.setButtons(down),
  (button) => machine.tap(button),
);
listenForTyping({
  letter: (letter) => play(() => {
    if (!game.type(letter) && /\p{L}/u.test(letter)) shake();
  }),
  backspace: () => play(() => game instanceof Anagram && game.goBack()),
  enter: () => play(() => {
    if (game.screen.name !== "verdict" || machine.clockSeconds >= ENTER_ENDS_WORD_SECONDS) game.start();
  }),
});
onClickWithin("#letters", (place) => play(() => (game.screen.inRound ? game.choose(place) : shake())));
onClickWithin("#word", (place) => play(() => game instanceof Anagram && game.keep(place)));
onClickWithin("#levels", (place) => play(() => game instanceof Hangman && game.chooseLevel(game.levels[place])));
find("#start").addEventListener("click", () => play(() => game.start()));
find("#back").addEventListener("click", () => play(() => game.goBack()));
find("#power").addEventListener("click", () => {
  machine = powerOn();
  game = new GAMES[firmware.game](machine, firmware);
  forgetWhatWasSaid();
  find("#typed").focus();
});
for (const event of ["storage", "focus", "pageshow"]) addEventListener(event, refreshBestStreak);
requestAnimationFrame(frame);
