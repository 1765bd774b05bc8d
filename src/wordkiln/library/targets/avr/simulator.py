"""A simulated AVR that runs a hex file, cycle for cycle."""

import ctypes
import weakref
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_uint8, c_uint16, c_uint32, c_uint64
from ctypes import c_void_p as handle
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

from wordkiln.library.targets.avr.boards import ATMEGA328P, CLOCK_HZ, Mcu
from wordkiln.library.targets.avr.simavr import load_glue
from wordkiln.library.targets.bench.glue import typed
from wordkiln.library.targets.bench.intel_hex import flash_image

PORTS = "BCD"
NO_ADDRESS = 0xFFFFFFFF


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


class Chip:
    """A chip just after reset. Raises UserError where simavr cannot be had."""

    def __init__(self, hex_text: str, *, mcu: Mcu = ATMEGA328P, record_pins: bool = False) -> None:
        flash = flash_image(hex_text)
        if len(flash) > mcu.flash_bytes:
            raise ValueError(f"a program of {len(flash)} bytes does not fit the chip")
        self._glue = _typed_glue()
        self._chip = self._glue.chip_new(mcu.name.encode(), CLOCK_HZ, flash, len(flash))
        weakref.finalize(self, self._glue.chip_free, self._chip)
        self._ram_end = mcu.ram[-1]
        self._record_pins = record_pins
        self._memory = _view(self._glue.chip_memory(self._chip), mcu.ram.stop)
        self._eeprom = _view(self._glue.chip_eeprom(self._chip), mcu.eeprom_bytes)
        self._lowest_stack_pointer = self._glue.chip_lowest_stack_pointer(self._chip).contents

    def run(self, cycles: int, *, until: int = NO_ADDRESS) -> State:
        """Run for so many cycles, or until the program halts or next reaches a flash address."""
        return State(self._glue.chip_run(self._chip, cycles, until, self._record_pins))

    @property
    def cycles(self) -> int:
        return int(self._glue.chip_cycles(self._chip))

    @property
    def program_counter(self) -> int:
        return int(self._glue.chip_program_counter(self._chip))

    @property
    def peak_stack_bytes(self) -> int:
        return self._ram_end - int(self._lowest_stack_pointer.value)

    def reset_peak_stack(self) -> None:
        self._lowest_stack_pointer.value = self._ram_end

    def read(self, address: int, size: int = 1) -> bytes:
        """Bytes of the data space: the 32 registers, the I/O registers, then RAM."""
        return bytes(self._memory[address : address + size])

    def write(self, address: int, data: bytes) -> None:
        self._memory[address : address + len(data)] = data

    @property
    def eeprom(self) -> bytes:
        return bytes(self._eeprom)

    @eeprom.setter
    def eeprom(self, data: bytes) -> None:
        self._eeprom[:] = data

    def set_pin(self, pin: str, level: bool | None) -> None:
        """Drive a pin such as "D2" of port D, or with None leave it to the chip's pull-up."""
        port, bit = PORTS.index(pin[0]), int(pin[1])
        self._glue.chip_set_pin(self._chip, port, bit, -1 if level is None else level)

    def set_analog(self, channel: int, millivolts: int) -> None:
        self._glue.chip_set_analog(self._chip, channel, millivolts)

    def attach_i2c(self, address: int) -> None:
        """Put a device on the bus that acknowledges every byte written to its 7-bit address."""
        self._glue.chip_attach_i2c(self._chip, address)

    def attach_serial(self) -> None:
        """Listen to the first serial port."""
        self._glue.chip_attach_serial(self._chip)

    def send_serial(self, data: bytes) -> None:
        """Up to 64 bytes wait their turn."""
        for byte in data:
            self._glue.chip_send_serial(self._chip, byte)

    def take_events(self) -> list[Event]:
        """Those since the last call: of what is attached, and with `record_pins` of the ports."""
        events = POINTER(_RawEvent)()
        count = self._glue.chip_take_events(self._chip, ctypes.byref(events))
        return [Event(raw.cycle, Signal(raw.signal), raw.value) for raw in events[:count]]


def _view(address: int, size: int) -> memoryview:
    return memoryview((c_uint8 * size).from_address(address)).cast("B")


@cache
def _typed_glue() -> ctypes.CDLL:
    signatures: dict[str, list[Any]] = {
        "chip_new": [handle, c_char_p, c_uint32, c_char_p, c_uint32],
        "chip_free": [None, handle],
        "chip_run": [c_int, handle, c_uint64, c_uint32, c_int],
        "chip_cycles": [c_uint64, handle],
        "chip_program_counter": [c_uint32, handle],
        "chip_memory": [handle, handle],
        "chip_eeprom": [handle, handle],
        "chip_lowest_stack_pointer": [POINTER(c_uint16), handle],
        "chip_attach_i2c": [None, handle, c_int],
        "chip_attach_serial": [None, handle],
        "chip_send_serial": [None, handle, c_int],
        "chip_set_pin": [None, handle, c_int, c_int, c_int],
        "chip_set_analog": [None, handle, c_int, c_int],
        "chip_take_events": [c_size_t, handle, handle],
    }
    return typed(load_glue(), signatures)
