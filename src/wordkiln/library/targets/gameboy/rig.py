"""Build and run a probe for a Game Boy, with SDCC and PyBoy.

ucsim, which comes with SDCC, would not do: it gives the processor a Z80's timings.
"""

import io
import re
import warnings
import weakref
from collections.abc import Sequence
from pathlib import Path

from wordkiln.library.targets.bench.programs import Programs, Sizes, flash_image
from wordkiln.library.targets.bench.rig import Call, Program, Rig, Running, StuckError

ROM_BYTES, BANK_BYTES = 32_768, 16_384
RAM_START, RAM_BYTES = 0xC000, 8_192
HEADER, HEADER_CHECKSUM = slice(0x134, 0x14D), 0x14D
ROM_AREAS = ("CODE", "HOME", "INITIALIZER", "GSINIT")
RAM_AREAS = ("DATA", "INITIALIZED")
FRAME_CYCLES = 70_224
CALL_CYCLES, RETURN_ADDRESS_BYTES = 24, 2
START_CYCLES = 600 * FRAME_CYCLES
UNUSED = 0xA5
"""What the free RAM is filled with, to see how far the stack comes."""


class Sdcc(Programs):
    compiler, object_suffix = "sdcc", ".rel"
    packages = ("sdcc", "sdcc-libraries")


class GameBoyRig(Rig):
    family = "Game Boy"
    programs, simulator, extra = Sdcc, "pyboy", "gameboy"
    flash_bytes, ram_bytes = ROM_BYTES, RAM_BYTES
    basic_flags = ("-DWORDKILN_BASIC",)

    def build(self, sources: Sequence[Path], flags: Sequence[str]) -> Program | None:
        self.require_simulator()
        tools, folder = self.compiler(), sources[0].parent
        objects = [self.compiled(source, ["-msm83", *flags]).name for source in sources]
        # Of the two lists of symbols, only this one has long names whole.
        tools.run("sdcc", "-msm83", "-Wl-j", *objects, "-o", "probe.ihx", folder=folder)
        found = re.findall(r"DEF (\S+) (\S+)", (folder / "probe.noi").read_text("ascii"))
        values = {name.removeprefix("_"): int(value, 16) for name, value in found}
        if values["s__GSFINAL"] >= ROM_BYTES:
            return None
        lengths = (sum(values[f"l__{area}"] for area in areas) for areas in (ROM_AREAS, RAM_AREAS))
        return Program((folder / "probe.ihx").read_text("ascii"), values, Sizes(*lengths))

    def start(self, program: Program) -> Running:
        return _RunningGameBoy(program)


class _RunningGameBoy(Running):
    """PyBoy stops only between frames, so hooks take the readings as the program passes."""

    def __init__(self, program: Program) -> None:
        with warnings.catch_warnings(action="ignore"):  # about SDL, though no window opens
            from pyboy import PyBoy

        rom = bytearray(flash_image(program.hex_text).ljust(ROM_BYTES, b"\0"))
        rom[HEADER] = bytes(len(rom[HEADER]))
        rom[HEADER_CHECKSUM] = -len(rom[HEADER]) % 256
        self.boy = PyBoy(io.BytesIO(rom), window="null", sound_emulated=False, log_level="ERROR")
        weakref.finalize(self, self.boy.stop, save=False)
        self.boy.set_emulation_speed(0)
        self.free_ram = RAM_START + program.sizes.static_ram_bytes
        self.served = program.symbols["served"]
        self.readings: dict[int, tuple[int, int]] = {}
        self.hooked: set[int] = set()
        self._hook(program.symbols["main"])
        self._run_until(program.symbols["main"], START_CYCLES)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self.boy.memory[address : address + size])

    def write(self, address: int, data: bytes) -> None:
        self.boy.memory[address : address + len(data)] = data

    def serve(self, function: int, max_cycles: int) -> Call:
        """The time runs on to `served`, which adds some fifty cycles."""
        free_bytes = self.boy.register_file.SP - self.free_ram - RETURN_ADDRESS_BYTES
        self.write(self.free_ram, bytes([UNUSED]) * free_bytes)
        self._hook(function)
        self._hook(self.served)
        self.readings.clear()
        self._run_until(self.served, max_cycles)
        (start, stack), (end, _) = self.readings[function], self.readings[self.served]
        used = self.read(self.free_ram, stack - self.free_ram).lstrip(bytes([UNUSED]))
        return Call(end - start + CALL_CYCLES, len(used) + RETURN_ADDRESS_BYTES)

    def _hook(self, address: int) -> None:
        """Note the cycles and the stack pointer when the program first comes to an address."""
        boy, readings = self.boy, self.readings

        def take_reading(_: None) -> None:
            readings.setdefault(address, (boy._cycles(), boy.register_file.SP))

        if address not in self.hooked:
            self.hooked.add(address)
            boy.hook_register(address // BANK_BYTES, address, take_reading, None)

    def _run_until(self, address: int, max_cycles: int) -> None:
        for _ in range(max_cycles // FRAME_CYCLES):
            self.boy.tick(1, render=False, sound=False)
            if address in self.readings:
                return
        raise StuckError
