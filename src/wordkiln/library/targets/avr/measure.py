"""Build and run a probe for an AVR, with avr-gcc and simavr."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wordkiln.library.codecs.emit import Library
from wordkiln.library.targets.avr.boards import ATMEGA328P, Mcu
from wordkiln.library.targets.avr.simavr import Chip, installed_simavr, load_glue
from wordkiln.library.targets.avr.toolchain import avr_toolchain, toolchain_on_path
from wordkiln.library.targets.bench.measure import measure_on
from wordkiln.library.targets.bench.programs import ToolError
from wordkiln.library.targets.bench.rig import Call, Program, Rig, Running, StuckError
from wordkiln.library.targets.target import Measurement

FLAGS = ("-Os", "-mrelax", "-ffunction-sections", "-fdata-sections")
STACK_POINTER = 0x5D
CALL_CYCLES = 2  # and one for each byte of the return address
START_CYCLES = 1_000_000


def measure(library: Library, *, mcu: Mcu = ATMEGA328P, **options: Any) -> Measurement | None:
    """As `measure_on`."""
    return measure_on(AvrRig(mcu), library, **options)


class AvrRig(Rig):
    family = "AVR"

    def __init__(self, mcu: Mcu) -> None:
        self.mcu, self.flash_bytes, self.ram_bytes = mcu, mcu.flash_bytes, len(mcu.ram)

    def is_installed(self) -> bool:
        return bool(toolchain_on_path() and installed_simavr())

    def versions(self) -> list[str]:
        load_glue()
        return [avr_toolchain().version(), "simavr"]

    def build(self, sources: Sequence[Path], flags: Sequence[str]) -> Program | None:
        tools, elf = avr_toolchain(), sources[0].with_name("probe.elf")
        try:
            options = (f"-mmcu={self.mcu.name}", *FLAGS, "-Wl,--gc-sections", *flags)
            tools.run("gcc", *options, *sources, "-o", elf, folder=elf.parent)
        except ToolError as error:
            if "region `" in str(error):
                return None
            raise
        return Program(tools.hex(elf), tools.symbols(elf), tools.sizes(elf))

    def start(self, program: Program) -> Running:
        return _RunningAvr(program, self.mcu)


class _RunningAvr(Running):
    def __init__(self, program: Program, mcu: Mcu) -> None:
        self.chip, self.mcu = Chip(program.hex_text, mcu=mcu), mcu
        self.waiting = program.symbols["await_request"]
        self._run_to(self.waiting, START_CYCLES)

    def read(self, address: int, size: int) -> bytes:
        return self.chip.read(address, size)

    def write(self, address: int, data: bytes) -> None:
        self.chip.write(address, data)

    def serve(self, function: int, patience: int) -> Call:
        chip, address_bytes = self.chip, self.mcu.return_address_bytes
        self._run_to(function, patience)
        stack = int.from_bytes(chip.read(STACK_POINTER, 2), "little")
        return_address = 2 * int.from_bytes(chip.read(stack + 1, address_bytes), "big")
        chip.reset_peak_stack()
        start = chip.cycles
        self._run_to(return_address, patience)
        callers_bytes = self.mcu.ram[-1] - stack - address_bytes
        call = Call(
            chip.cycles - start + CALL_CYCLES + address_bytes, chip.peak_stack_bytes - callers_bytes
        )
        self._run_to(self.waiting, patience)
        return call

    def _run_to(self, address: int, patience: int) -> None:
        self.chip.run(patience, until=address)
        if self.chip.program_counter != address:
            raise StuckError
