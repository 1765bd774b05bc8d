const byId = (id) => document.getElementById(id);
const flash = Uint8Array.from(atob(FIRMWARE.flash), (character) => character.charCodeAt(0));
const keys = new Map([[RED, byId("red")], [GREEN, byId("green")]]);
const KEYBOARD = { r: RED, arrowright: RED, g: GREEN, arrowdown: GREEN };
// After a longer gap, as in a hidden tab, the game goes on from where it was.
const LONGEST_STEP_SECONDS = 0.25;

/** The EEPROM, kept in the browser for this hex, where the browser allows it. */
class KeptEeprom extends avr8js.EEPROMMemoryBackend {
  key = `wordkiln-${FIRMWARE.id}`;

  constructor() {
    super(1024);
    try {
      this.memory.set(JSON.parse(localStorage.getItem(this.key)) ?? []);
    } catch {
      // It starts erased.
    }
  }

  writeMemory(address, value) {
    super.writeMemory(address, value);
    try {
      localStorage.setItem(this.key, JSON.stringify([...this.memory]));
    } catch {
      // It lasts until the page is closed.
    }
  }
}

const eeprom = new KeptEeprom();
const powerOn = () => new Machine(flash, FIRMWARE.kit, eeprom);
let machine = powerOn();
let buttonsDown = 0;

function setButton(button, isDown) {
  const down = isDown ? buttonsDown | button : buttonsDown & ~button;
  if (down !== buttonsDown) machine.setButtons((buttonsDown = down));
  keys.get(button).classList.toggle("down", isDown);
}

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

function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

let lastFrameAt = null;
let lastDrawn = "";

function frame(now) {
  machine.run(Math.min((now - (lastFrameAt ?? now)) / 1000, LONGEST_STEP_SECONDS));
  lastFrameAt = now;
  const { lcd } = machine;
  const canvas = byId("lcd");
  const look = [lcd.text, lcd.cursor, lcd.on, lcd.backlight, canvas.clientWidth].join();
  if (look !== lastDrawn) {
    lastDrawn = look;
    drawLcd(lcd, canvas);
    setText("lcd-text", lcd.rows.join("\n"));
    canvas.dataset.cursor = lcd.cursor ?? "";
  }
  setText("status", machine.poweredDown ? "asleep" : "16 MHz");
  requestAnimationFrame(frame);
}

requestAnimationFrame(frame);
