import avr8js from "avr8js";

import { Lcd } from "#handheld/lcd.js";

/** @typedef {"breadboard" | "keypad_shield" | "i2c_backpack"} Kit */
/** @typedef {(down: number) => void} SetButtons Takes RED and GREEN, for those that are down. */

export const [RED, GREEN] = [1, 2];

const CLOCK_HZ = 16e6;
const SLEEP_OPCODE = 0x9588;
const SMCR = 0x53;
const POWER_DOWN = 0x05;
const [TICKS_ADDRESS, TICKS_PER_SECOND] = [0x4a, 125]; // as in firmware/src/hardware/main.c
const [REGISTER_COUNT, RAM_START] = [32, 0x100];
const START_UP_SECONDS = 0.2;
const SETTLING_STEP_SECONDS = 0.01;
// A click can be over in no time, and the firmware would take that for a bounce.
const SHORTEST_PRESS_SECONDS = 0.05;
const ANSWERS_A_PRESS_CYCLES = 0.02 * CLOCK_HZ;

/** @param {Machine} machine */
function wireParallelDisplay({ portB, lcd, cpu }) {
  portB.addListener((levels) => {
    lcd.setPins(!!(levels & 1), !!(levels & 2), cpu.data[avr8js.portDConfig.PORT] >> 4);
    lcd.backlight = portB.pinState(2) !== avr8js.PinState.Low;
  });
}

/** @param {Machine} machine */
function wireBackpack({ cpu, lcd }) {
  const twi = new avr8js.AVRTWI(cpu, avr8js.twiConfig, CLOCK_HZ);
  twi.eventHandler.connectToSlave = (address) => twi.completeConnect(address === 0x27);
  twi.eventHandler.writeByte = (levels) => {
    lcd.setPins(!!(levels & 1), !!(levels & 4), levels >> 4);
    lcd.backlight = !!(levels & 8);
    twi.completeWrite(true);
  };
}

/**
 * @param {Machine} machine
 * @returns {SetButtons}
 */
function wirePinButtons({ portD }) {
  return (down) => {
    portD.setPin(2, !(down & RED));
    portD.setPin(3, !(down & GREEN));
  };
}

/**
 * @param {Machine} machine
 * @returns {SetButtons}
 */
function wireKeypad({ cpu }) {
  const adc = new avr8js.AVRADC(cpu, avr8js.adcConfig);
  new avr8js.AVRWatchdog(cpu, avr8js.watchdogConfig, new avr8js.AVRClock(cpu, CLOCK_HZ));
  return (down) => (adc.channelValues[0] = down & RED ? 0 : down & GREEN ? 3.6 : 5);
}

/** The chip and its kit, once it has drawn its first screen. */
export class Machine {
  asleep = false;
  /** @type {{ down: number, seconds: number }[]} Each lasts at least that long. */
  buttonChanges = [];
  /** As of the last of those changes. */
  buttonsDown = 0;
  nextChangeAt = 0;
  /** @type {number | null} While the clock is held, the count that it goes back to. */
  heldTicks = null;
  /** Is called each time that the chip has drawn a whole screen. */
  onScreen = () => {};

  /**
   * @param {{ flash: string, kit: Kit, letters: Record<string, string> }} firmware
   * @param {import("avr8js").EEPROMBackend} eeprom
   */
  constructor(firmware, eeprom = new avr8js.EEPROMMemoryBackend(1024)) {
    const { flash, kit, letters } = (this.firmware = firmware);
    this.lcd = new Lcd(letters);
    const program = new Uint8Array(32768).fill(0xff);
    program.set(Uint8Array.from(atob(flash), (character) => character.charCodeAt(0)));
    this.cpu = new avr8js.CPU(new Uint16Array(program.buffer), 2048);
    this.portB = new avr8js.AVRIOPort(this.cpu, avr8js.portBConfig);
    this.portD = new avr8js.AVRIOPort(this.cpu, avr8js.portDConfig);
    new avr8js.AVRTimer(this.cpu, avr8js.timer2Config);
    new avr8js.AVREEPROM(this.cpu, eeprom);
    (kit === "i2c_backpack" ? wireBackpack : wireParallelDisplay)(this);
    this.applyButtons = (kit === "keypad_shield" ? wireKeypad : wirePinButtons)(this);
    this.applyButtons(0);
    this.run(START_UP_SECONDS);
    this.settle();
  }

  /** Of a chip at rest. All such stand at the same instruction, so they differ only in memory. */
  copy() {
    const twin = new Machine(this.firmware);
    twin.cpu.data.set(this.cpu.data.subarray(0, REGISTER_COUNT));
    twin.cpu.data.set(this.cpu.data.subarray(RAM_START), RAM_START);
    twin.ticks = this.ticks;
    twin.lcd.glyphs.set(this.lcd.glyphs);
    twin.lcd.text.set(this.lcd.text);
    [twin.lcd.address, twin.lcd.cursorOn] = [this.lcd.address, this.lcd.cursorOn];
    return twin;
  }

  get ticks() {
    return this.cpu.dataView.getUint16(TICKS_ADDRESS, true);
  }

  set ticks(count) {
    this.cpu.dataView.setUint16(TICKS_ADDRESS, count, true);
  }

  /** By the game's clock, which it restarts for each thing that it times. */
  get clockSeconds() {
    return this.ticks / TICKS_PER_SECOND;
  }

  /** @param {() => void} work While it runs the chip, the buttons work but the game's clock stands. */
  withClockHeld(work) {
    this.heldTicks = this.ticks;
    work();
    this.heldTicks = null;
  }

  get poweredDown() {
    return this.cpu.data[SMCR] === POWER_DOWN;
  }

  get seconds() {
    return this.cpu.cycles / CLOCK_HZ;
  }

  /** Whether no button is down, and the firmware has dealt with every press. */
  get atRest() {
    const answered = this.cpu.cycles >= this.nextChangeAt + ANSWERS_A_PRESS_CYCLES;
    return this.asleep && answered && !this.buttonsDown && !this.buttonChanges.length;
  }

  /** @param {number} down RED and GREEN, for those that are down. */
  setButtons(down, seconds = SHORTEST_PRESS_SECONDS) {
    this.buttonsDown = down;
    this.buttonChanges.push({ down, seconds });
  }

  /** @param {number} button Is pressed, and let go after that long on the chip's clock. */
  tap(button, seconds = SHORTEST_PRESS_SECONDS) {
    const others = this.buttonsDown;
    this.setButtons(others | button, seconds);
    this.setButtons(others);
  }

  /** @param {number} button As `tap`, but the chip runs ahead until it has answered. */
  press(button, seconds = SHORTEST_PRESS_SECONDS) {
    this.tap(button, seconds);
    this.settle();
  }

  /** Lets the buttons go, and runs the chip ahead until it is at rest. */
  settle() {
    if (this.buttonsDown) this.setButtons(0);
    while (!this.atRest) this.run(SETTLING_STEP_SECONDS);
  }

  /** @param {number} seconds */
  run(seconds) {
    const { cpu, buttonChanges } = this;
    const end = cpu.cycles + Math.round(seconds * CLOCK_HZ);
    while (cpu.cycles < end) {
      const change = cpu.cycles >= this.nextChangeAt && buttonChanges.shift();
      if (change) {
        this.applyButtons(change.down);
        this.nextChangeAt = cpu.cycles + Math.round(change.seconds * CLOCK_HZ);
      }
      this.runUntil(buttonChanges.length ? Math.min(end, this.nextChangeAt) : end);
    }
  }

  /**
   * avr8js takes SLEEP for a no-op. Skipping ahead instead keeps real time on a phone.
   * @param {number} end A count of cycles.
   */
  runUntil(end) {
    const { cpu } = this;
    const execute = avr8js.avrInstruction;
    while (cpu.cycles < end) {
      if (!this.asleep) {
        this.asleep = cpu.progMem[cpu.pc] === SLEEP_OPCODE;
        execute(cpu);
        if (this.asleep) this.endStep();
      } else if (cpu.nextInterrupt < 0) {
        // The next event is private to avr8js, whose version is pinned by its hash.
        const nextEventAt = cpu["nextClockEvent"]?.cycles ?? end;
        cpu.cycles = Math.max(cpu.cycles, Math.min(end, nextEventAt));
      }
      const before = cpu.pc;
      cpu.tick();
      if (cpu.pc !== before) this.asleep = false;
    }
  }

  endStep() {
    // A lower count means that the game has restarted its clock.
    if (this.heldTicks !== null) this.ticks = this.heldTicks = Math.min(this.ticks, this.heldTicks);
    if (this.lcd.isWritten) this.onScreen();
    this.lcd.isWritten = false;
  }
}
