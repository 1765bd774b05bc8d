"""Build and run a probe for a Cortex-M0, with arm-none-eabi-gcc and Unicorn."""

import ctypes
import shutil
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path

from wordkiln.core.bundle import package_data
from wordkiln.core.errors import UserError
from wordkiln.library.targets.bench.glue import SteppedChip, compiled_glue
from wordkiln.library.targets.bench.programs import GnuPrograms, flash_image
from wordkiln.library.targets.bench.rig import Program, Rig, Running

FLAGS = ("-mcpu=cortex-m0", "-mthumb", "-Os", "-ffunction-sections", "-fdata-sections")
FLASH_BYTES = 2 << 20
RAM_BYTES = 264 << 10
CALL_CYCLES = 4


class ArmPrograms(GnuPrograms):
    prefix, elf_format = "arm-none-eabi-", "elf32-littlearm"
    packages = ("gcc-arm-none-eabi",)


class CortexRig(Rig):
    family = "Cortex-M0"
    programs, simulator, extra = ArmPrograms, "unicorn", "cortex-m0"
    flash_bytes, ram_bytes = FLASH_BYTES, RAM_BYTES

    def build(self, sources: Sequence[Path], flags: Sequence[str]) -> Program | None:
        self.require_simulator()  # so as not to fetch a compiler whose work cannot be run
        tools, elf = self.compiler(), sources[0].with_name("probe.elf")
        runtime = package_data("library/targets/cortex_m/runtime")
        options = (*FLAGS, "-ffreestanding", "-nostdlib", f"-I{runtime}", *flags)
        linking = ("-Wl,--gc-sections", "-T", runtime / "memory.ld", "-lgcc")
        string_c = shutil.copyfile(runtime / "string.c", elf.with_name("the-runtime.c"))
        objects = [self.compiled(source, options) for source in [*sources, string_c]]
        tools.run("gcc", *options, *objects, *linking, "-o", elf, folder=elf.parent)
        return Program.of_elf(elf, tools)

    def start(self, program: Program) -> Running:
        glue, flash = _glue(), flash_image(program.hex_text)
        if not (chip := glue.chip_new(flash, len(flash), RAM_BYTES, program.symbols["main"])):
            raise UserError("Unicorn could not start a Cortex-M0.")
        return SteppedChip(glue, chip, program, CALL_CYCLES)


@cache
def _glue() -> ctypes.CDLL:
    package = Path(str(files("unicorn")))
    library = min(path for path in package.glob("lib/libunicorn*") if path.suffix != ".a")
    source = package_data("library/targets/cortex_m/simulator.c")
    return compiled_glue(source, str(library), package / "include/unicorn", "unicorn 2.1")
