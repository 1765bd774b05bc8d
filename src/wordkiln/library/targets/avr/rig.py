"""Build and run a probe for an AVR, with avr-gcc and simavr."""

import ctypes
import ctypes.util
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from wordkiln.core.bundle import package_data
from wordkiln.core.tools.debian import unpack
from wordkiln.library.targets.avr.boards import CLOCK_HZ, Mcu
from wordkiln.library.targets.avr.toolchain import Toolchain, platformio_programs
from wordkiln.library.targets.bench.glue import SteppedChip, compiled_glue
from wordkiln.library.targets.bench.programs import Programs, ToolError, flash_image
from wordkiln.library.targets.bench.rig import Program, Rig, Running

FLAGS = ("-Os", "-mrelax", "-ffunction-sections", "-fdata-sections")
CALL_CYCLES = 2  # and one for each byte of the return address
GLUE = package_data("library/targets/avr/simulator.c")
PREFIXES = (Path("/usr"), Path("/usr/local"))


class AvrRig(Rig):
    family = "AVR"
    programs, simulator = Toolchain, "simavr"

    def __init__(self, mcu: Mcu) -> None:
        self.mcu, self.flash_bytes, self.ram_bytes = mcu, mcu.flash_bytes, len(mcu.ram)

    def installed_compiler(self) -> Programs:
        return Toolchain.on_path() or Toolchain(platformio_programs())

    def has_simulator(self) -> bool:
        return bool(installed_simavr())

    def require_simulator(self) -> None:
        load_glue()

    def build(self, sources: Sequence[Path], flags: Sequence[str]) -> Program | None:
        tools, elf = self.compiler(), sources[0].with_name("probe.elf")
        options = (f"-mmcu={self.mcu.name}", *FLAGS, "-Wl,--gc-sections", *flags)
        try:
            objects = [self.compiled(source, options) for source in sources]
            tools.run("gcc", *options, *objects, "-o", elf, folder=elf.parent)
        except ToolError as error:
            if "region `" in str(error):
                return None
            raise
        return Program.of_elf(elf, tools)

    def start(self, program: Program) -> Running:
        glue, flash = load_glue(), flash_image(program.hex_text)
        chip = glue.chip_new(self.mcu.name.encode(), CLOCK_HZ, flash, len(flash))
        return SteppedChip(glue, chip, program, CALL_CYCLES + self.mcu.return_address_bytes)


@cache
def load_glue(source: Path = GLUE) -> ctypes.CDLL:
    """Compiled against simavr. Raises UserError where simavr cannot be had."""
    library, headers = installed_simavr() or _unpacked_simavr()
    return compiled_glue(source, library, headers, "simavr 1.6")


def installed_simavr() -> tuple[str, Path] | None:
    """The library and the folder of its headers, if the system has both."""
    library = ctypes.util.find_library("simavr")
    for prefix in PREFIXES:
        if library and (prefix / "include/simavr/sim_avr.h").is_file():
            return library, prefix / "include/simavr"
    return None


def _unpacked_simavr() -> tuple[str, Path]:
    root = unpack("libsimavr2", "libsimavr-dev")
    # simavr needs libelf, which is here too if the system lacks it. The loader would not look.
    for library in root.glob("usr/lib/*/libelf.so.1"):
        ctypes.CDLL(str(library), ctypes.RTLD_GLOBAL)
    return str(min(root.glob("usr/lib/*/libsimavr.so.*"))), root / "usr/include/simavr"
