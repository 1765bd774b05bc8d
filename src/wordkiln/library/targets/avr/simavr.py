"""A simulated AVR that runs a hex file cycle for cycle, through libsimavr."""

import ctypes
import ctypes.util
import weakref
from ctypes import POINTER, c_char_p, c_int, c_uint8, c_uint16, c_uint32, c_uint64
from ctypes import c_void_p as handle
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import Any

from wordkiln.core.bundle import package_data
from wordkiln.core.tools.debian import unpack
from wordkiln.library.targets.avr.boards import ATMEGA328P, CLOCK_HZ, Mcu
from wordkiln.library.targets.bench.glue import compiled_glue, typed
from wordkiln.library.targets.bench.intel_hex import flash_image

PACKAGES = ("libsimavr2", "libsimavr-dev")
PREFIXES = (Path("/usr"), Path("/usr/local"))
NO_ADDRESS = 0xFFFFFFFF


class State(IntEnum):
    RUNNING = 0
    ASLEEP = 1
    HALTED = 2  # asleep with interrupts off, which is how a test program ends
    CRASHED = 3


class Chip:
    """A chip just after reset. Raises UserError where simavr cannot be had."""

    def __init__(self, hex_text: str, *, mcu: Mcu = ATMEGA328P) -> None:
        flash = flash_image(hex_text)
        if len(flash) > mcu.flash_bytes:
            raise ValueError(f"a program of {len(flash)} bytes does not fit the chip")
        self._glue = load_glue()
        self._chip = self._glue.chip_new(mcu.name.encode(), CLOCK_HZ, flash, len(flash))
        weakref.finalize(self, self._glue.chip_free, self._chip)
        self._ram_end = mcu.ram[-1]
        memory = (c_uint8 * mcu.ram.stop).from_address(self._glue.chip_memory(self._chip))
        self._memory = memoryview(memory).cast("B")
        self._lowest_stack_pointer = self._glue.chip_lowest_stack_pointer(self._chip).contents

    def run(self, cycles: int, *, until: int = NO_ADDRESS) -> State:
        """Run for so many cycles, or until the program halts or next reaches a flash address."""
        return State(self._glue.chip_run(self._chip, cycles, until))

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


@cache
def load_glue() -> ctypes.CDLL:
    """simulator.c, compiled. Raises UserError where simavr cannot be had."""
    signatures: dict[str, list[Any]] = {
        "chip_new": [handle, c_char_p, c_uint32, c_char_p, c_uint32],
        "chip_free": [None, handle],
        "chip_run": [c_int, handle, c_uint64, c_uint32],
        "chip_cycles": [c_uint64, handle],
        "chip_program_counter": [c_uint32, handle],
        "chip_memory": [handle, handle],
        "chip_avr": [handle, handle],
        "chip_lowest_stack_pointer": [POINTER(c_uint16), handle],
    }
    return typed(
        compile_against_simavr(package_data("library/targets/avr/simulator.c")), signatures
    )


def compile_against_simavr(source: Path) -> ctypes.CDLL:
    library, headers = installed_simavr() or _unpacked()
    return compiled_glue(source, library, headers, "simavr 1.6")


def installed_simavr() -> tuple[str, Path] | None:
    """The library and the folder of its headers, if the system has both."""
    library = ctypes.util.find_library("simavr")
    for prefix in PREFIXES:
        if library and (prefix / "include/simavr/sim_avr.h").is_file():
            return library, prefix / "include/simavr"
    return None


def _unpacked() -> tuple[str, Path]:
    root = unpack(*PACKAGES)
    # simavr needs libelf, which is here too if the system lacks it. The loader would not look.
    for library in root.glob("usr/lib/*/libelf.so.1"):
        ctypes.CDLL(str(library), ctypes.RTLD_GLOBAL)
    return str(min(root.glob("usr/lib/*/libsimavr.so.*"))), root / "usr/include/simavr"
