import { KeptEeprom } from "#handheld/eeprom.js";
import { drawLcd } from "#handheld/lcd.js";
import { GREEN, Machine, RED } from "#handheld/machine.js";

/** @type {Record<string, number | undefined>} */
const KEYBOARD = { r: RED, arrowright: RED, g: GREEN, arrowdown: GREEN };
// After a longer gap, as in a hidden tab, the game goes on from where it was.
const LONGEST_STEP_SECONDS = 0.25;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const keys = new Map([[RED, byId("red")], [GREEN, byId("green")]]);
const canvas = /** @type {HTMLCanvasElement} */ (byId("lcd"));

/** @type {{ kit: import("#handheld/machine.js").Kit, flash: string, id: string }} */
const firmware = JSON.parse(byId("firmware").textContent);
const flash = Uint8Array.from(atob(firmware.flash), (character) => character.charCodeAt(0));
const eeprom = new KeptEeprom(firmware.id);
const powerOn = () => new Machine(flash, firmware.kit, eeprom);
/** Exported so that a test can keep time by the chip's clock. */
export let machine = powerOn();
let buttonsDown = 0;

/**
 * @param {number} button
 * @param {boolean} isDown
 */
function setButton(button, isDown) {
  const down = isDown ? buttonsDown | button : buttonsDown & ~button;
  if (down !== buttonsDown) machine.setButtons((buttonsDown = down));
  keys.get(button)?.classList.toggle("down", isDown);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isDown = event.type === "keydown";
  const focused = [...keys.keys()].find((button) => keys.get(button) === event.target);
  const activates = event.key === " " || event.key === "Enter";
  const button = activates ? focused : KEYBOARD[event.key.toLowerCase()];
  if (!button || (isDown && (event.ctrlKey || event.metaKey || event.altKey))) return;
  event.preventDefault();
  setButton(button, isDown);
}

for (const [button, key] of keys) {
  key.addEventListener("pointerdown", (event) => {
    key.setPointerCapture(event.pointerId);
    setButton(button, true);
  });
  for (const type of ["pointerup", "pointercancel", "blur"]) {
    key.addEventListener(type, () => setButton(button, false));
  }
  // A screen reader sends a click with no pointer before it.
  key.addEventListener("click", (event) => {
    if (event.detail === 0) [true, false].forEach((isDown) => setButton(button, isDown));
  });
  key.addEventListener("contextmenu", (event) => event.preventDefault());
}
addEventListener("keydown", onKey);
addEventListener("keyup", onKey);
addEventListener("blur", () => keys.forEach((_, button) => setButton(button, false)));
byId("power").addEventListener("click", () => (machine = powerOn()));

/**
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @type {number | null} */
let lastFrameAt = null;
let lastDrawn = "";

/** @param {number} now In milliseconds. */
function frame(now) {
  machine.run(Math.min((now - (lastFrameAt ?? now)) / 1000, LONGEST_STEP_SECONDS));
  lastFrameAt = now;
  const { lcd } = machine;
  const look = [lcd.text, lcd.cursor, lcd.on, lcd.backlight, canvas.clientWidth].join();
  if (look !== lastDrawn) {
    lastDrawn = look;
    drawLcd(lcd, canvas);
    setText("lcd-text", lcd.rows.join("\n"));
    canvas.dataset.cursor = String(lcd.cursor ?? "");
  }
  setText("status", machine.poweredDown ? "asleep" : "16 MHz");
  requestAnimationFrame(frame);
}

requestAnimationFrame(frame);
