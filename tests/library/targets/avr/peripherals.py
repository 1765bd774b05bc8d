"""A simulated AVR with things wired to it: pins, analog inputs, I2C, serial and its EEPROM."""

import ctypes
from ctypes import POINTER, c_int, c_size_t, c_uint8, c_uint64
from ctypes import c_void_p as handle
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordkiln.library.targets.avr.boards import ATMEGA328P
from wordkiln.library.targets.avr.simavr import Chip, compile_against_simavr
from wordkiln.library.targets.bench.glue import typed

PORTS = "BCD"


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


class WiredChip(Chip):
    """An ATmega328P just after reset."""

    def __init__(self, hex_text, *, record_pins=False):
        super().__init__(hex_text)
        self._wiring = _glue().wiring_new(self._glue.chip_avr(self._chip), record_pins)
        address = _glue().wiring_eeprom(self._wiring)
        eeprom = (c_uint8 * ATMEGA328P.eeprom_bytes).from_address(address)
        self._eeprom = memoryview(eeprom).cast("B")

    def run(self, cycles, **options):
        _glue().wiring_wake_after(self._wiring, cycles)
        return super().run(cycles, **options)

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


@cache
def _glue():
    signatures = {
        "wiring_new": [handle, handle, c_int],
        "wiring_wake_after": [None, handle, c_uint64],
        "wiring_eeprom": [handle, handle],
        "wiring_attach_i2c": [None, handle, c_int],
        "wiring_attach_serial": [None, handle],
        "wiring_send_serial": [None, handle, c_int],
        "wiring_set_pin": [None, handle, c_int, c_int, c_int],
        "wiring_set_analog": [None, handle, c_int, c_int],
        "wiring_take_events": [c_size_t, handle, handle],
    }
    return typed(compile_against_simavr(Path(__file__).with_suffix(".c")), signatures)
