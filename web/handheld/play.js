import { find, setText } from "#common/dom.js";
import { readAnagram } from "#handheld/anagram.js";
import { StoredEeprom } from "#handheld/eeprom.js";
import { readHangman } from "#handheld/hangman.js";
import { listenForPresses } from "#handheld/input.js";
import { drawLcd } from "#handheld/lcd.js";
import { GREEN, Machine, RED } from "#handheld/machine.js";
import { forgetWhatWasSaid, tell } from "#handheld/narrator.js";

/** @import { Screen, Words } from "#handheld/narrator.js" */

/**
 * @typedef {object} Firmware As stages/firmware/page.py writes it.
 * @property {keyof READERS} game
 * @property {import("#handheld/machine.js").Kit} kit
 * @property {string} flash In base 64.
 * @property {string} dictionary
 * @property {Words} letters By the pixels of their glyphs.
 * @property {Words} labels
 * @property {Words} texts
 */

const READERS = { anagram: readAnagram, hangman: readHangman };
// After a longer gap, as in a hidden tab, the game goes on from where it was.
const LONGEST_STEP_SECONDS = 0.25;
// The firmware ignores presses early in a screen, and a paused clock must not keep it so.
const UNPAUSED_SECONDS = 0.6;
// The order of the words comes from the chip's clock at the first press.
const LONGEST_HEAD_START_SECONDS = 4;

const canvas = find("canvas");
/** @type {Firmware} */
const firmware = JSON.parse(find("#firmware").textContent);
const flash = Uint8Array.from(atob(firmware.flash), (character) => character.charCodeAt(0));
const eeprom = new StoredEeprom(firmware.dictionary);

/** Exported so that a test can keep time by the chip's clock. */
export let machine = powerOn();
/** @type {Screen | null} */
let screen = null;
let screenBeganAt = 0;
/** @type {number | null} */
let lastFrameAt = null;
let lastDrawn = "";

function powerOn() {
  const fresh = new Machine(flash, firmware.kit, eeprom, firmware.letters);
  fresh.run(Math.random() * LONGEST_HEAD_START_SECONDS);
  return fresh;
}

/** With the clock paused, the chip runs only for as long as it takes to answer a press. */
function isPaused() {
  const mayPause = screen?.timed && machine.seconds > screenBeganAt + UNPAUSED_SECONDS;
  return !!(mayPause && machine.atRest && document.querySelector("#pause:checked"));
}

function show() {
  const { lcd } = machine;
  const size = [canvas.clientWidth, devicePixelRatio];
  const look = [lcd.text, lcd.glyphs, lcd.cursor, lcd.on, lcd.backlight, size].join();
  if (look === lastDrawn) return;
  lastDrawn = look;
  drawLcd(lcd, canvas);
  setText("#lcd-text", lcd.rows.join("\n"));
  canvas.dataset.cursor = String(lcd.cursor ?? "");
}

function narrate() {
  const before = screen?.name;
  screen = READERS[firmware.game](machine.lcd, firmware.labels, firmware.texts);
  if (screen.name !== before) screenBeganAt = machine.seconds;
  if (machine.poweredDown) screen.facts.push({ text: "say_asleep" });
  tell(screen, firmware.texts);
}

/** @param {number} now In milliseconds. */
function frame(now) {
  const seconds = Math.min((now - (lastFrameAt ?? now)) / 1000, LONGEST_STEP_SECONDS);
  lastFrameAt = now;
  if (!isPaused()) machine.run(seconds);
  // A chip that is awake may be halfway through a screen.
  if (machine.asleep) show();
  if (machine.atRest) narrate();
  setText("#status", machine.poweredDown ? firmware.texts.asleep : "16 MHz");
  requestAnimationFrame(frame);
}

listenForPresses(
  new Map([[RED, find("#red")], [GREEN, find("#green")]]),
  (down) => machine.setButtons(down),
  (button) => machine.tap(button),
);
find("#hold").addEventListener("click", () => {
  if (screen?.holdSeconds) machine.tap(GREEN, screen.holdSeconds);
});
find("#power").addEventListener("click", () => {
  machine = powerOn();
  forgetWhatWasSaid();
});
requestAnimationFrame(frame);
