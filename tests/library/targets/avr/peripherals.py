"""A simulated AVR with things wired to it: pins, analog inputs, I2C, serial and its EEPROM."""

import ctypes
import tempfile
import weakref
from ctypes import POINTER, c_int, c_size_t, c_uint8, c_uint64
from ctypes import c_void_p as handle
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordkiln.library.targets.avr.boards import ATMEGA328P, CLOCK_HZ
from wordkiln.library.targets.avr.rig import GLUE, load_glue
from wordkiln.library.targets.bench.programs import flash_image

PORTS = "BCD"


class State(IntEnum):
    RUNNING = 0
    ASLEEP = 1
    HALTED = 2  # asleep with interrupts off, which is how a test program ends
    CRASHED = 3


class Signal(IntEnum):
    PORT_B = 0
    PORT_C = 1
    PORT_D = 2
    I2C_ADDRESS = 3
    I2C_DATA = 4
    I2C_STOP = 5
    SERIAL = 6


class Event(NamedTuple):
    """A change in the pins that a port drives high, a step on I2C, or a byte of serial output."""

    cycle: int
    signal: Signal
    value: int


class _RawEvent(ctypes.Structure):
    _fields_ = (("cycle", c_uint64), ("signal", c_uint8), ("value", c_uint8))


class WiredChip:
    """A chip just after reset."""

    def __init__(self, hex_text, *, mcu=ATMEGA328P, record_pins=False):
        glue, flash = _glue(), flash_image(hex_text)
        assert len(flash) <= mcu.flash_bytes
        chip = glue.chip_new(mcu.name.encode(), CLOCK_HZ, flash, len(flash))
        weakref.finalize(self, glue.chip_free, chip)
        self._wiring = wiring = glue.wiring_new(chip, record_pins)
        self._memory = _view(glue.chip_memory(chip, 0), mcu.ram.stop)
        self._eeprom = _view(glue.wiring_eeprom(wiring), glue.wiring_eeprom_bytes(wiring))

    def run(self, cycles):
        """Run for so many cycles, or until the program halts."""
        return State(_glue().wiring_run(self._wiring, cycles))

    @property
    def cycles(self):
        return _glue().wiring_cycles(self._wiring)

    @property
    def peak_stack_bytes(self):
        return _glue().wiring_peak_stack_bytes(self._wiring)

    def read(self, address, size=1):
        """Bytes of the data space: the 32 registers, the I/O registers, then RAM."""
        return bytes(self._memory[address : address + size])

    def write(self, address, data):
        self._memory[address : address + len(data)] = data

    @property
    def eeprom(self):
        return bytes(self._eeprom)

    @eeprom.setter
    def eeprom(self, data):
        self._eeprom[:] = data

    def set_pin(self, pin, level):
        """Drive a pin such as "D2" of port D, or with None leave it to the chip's pull-up."""
        port, bit = PORTS.index(pin[0]), int(pin[1])
        _glue().wiring_set_pin(self._wiring, port, bit, -1 if level is None else level)

    def set_analog(self, channel, millivolts):
        _glue().wiring_set_analog(self._wiring, channel, millivolts)

    def attach_i2c(self, address):
        """Put a device on the bus that acknowledges every byte written to its 7-bit address."""
        _glue().wiring_attach_i2c(self._wiring, address)

    def attach_serial(self):
        """Listen to the first serial port."""
        _glue().wiring_attach_serial(self._wiring)

    def send_serial(self, data):
        """Up to 64 bytes wait their turn."""
        for byte in data:
            _glue().wiring_send_serial(self._wiring, byte)

    def take_events(self):
        """Those since the last call: of what is attached, and with `record_pins` of the ports."""
        events = POINTER(_RawEvent)()
        count = _glue().wiring_take_events(self._wiring, ctypes.byref(events))
        return [Event(raw.cycle, Signal(raw.signal), raw.value) for raw in events[:count]]


def _view(address, size):
    return memoryview((c_uint8 * size).from_address(address)).cast("B")


@cache
def _glue():
    signatures = {
        "wiring_new": [handle, handle, c_int],
        "wiring_run": [c_int, handle, c_uint64],
        "wiring_cycles": [c_uint64, handle],
        "wiring_peak_stack_bytes": [c_int, handle],
        "wiring_eeprom_bytes": [c_int, handle],
        "wiring_eeprom": [handle, handle],
        "wiring_attach_i2c": [None, handle, c_int],
        "wiring_attach_serial": [None, handle],
        "wiring_send_serial": [None, handle, c_int],
        "wiring_set_pin": [None, handle, c_int, c_int, c_int],
        "wiring_set_analog": [None, handle, c_int, c_int],
        "wiring_take_events": [c_size_t, handle, handle],
    }
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "wired.c")
        source.write_bytes(GLUE.read_bytes() + Path(__file__).with_suffix(".c").read_bytes())
        glue = load_glue(source)
    for name, (result, *arguments) in signatures.items():
        getattr(glue, name).restype, getattr(glue, name).argtypes = result, arguments
    return glue
