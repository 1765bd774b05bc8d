"""Build and run a probe for a Cortex-M0, with arm-none-eabi-gcc and Unicorn."""

import ctypes
import weakref
from collections.abc import Sequence
from ctypes import c_int64, c_uint32, c_uint64
from ctypes import c_void_p as handle
from functools import cache
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from wordkiln.core.bundle import package_data
from wordkiln.core.errors import UserError
from wordkiln.library.targets.bench.glue import compiled_glue, typed
from wordkiln.library.targets.bench.intel_hex import flash_image
from wordkiln.library.targets.bench.programs import GnuPrograms
from wordkiln.library.targets.bench.rig import (
    Call,
    Program,
    Rig,
    Running,
    StuckError,
    simulator_version,
)

FLAGS = ("-mcpu=cortex-m0", "-mthumb", "-Os", "-ffunction-sections", "-fdata-sections")
FLASH_BYTES = 2 << 20
RAM_START, RAM_BYTES = 0x2000_0000, 264 << 10
PAGE_BYTES = 4_096
CALL_CYCLES = 4
START_CYCLES = 1_000


class ArmPrograms(GnuPrograms):
    prefix = "arm-none-eabi-"
    packages = ("gcc-arm-none-eabi",)


class CortexRig(Rig):
    family = "Cortex-M0"
    flash_bytes, ram_bytes = FLASH_BYTES, RAM_BYTES

    def is_installed(self) -> bool:
        return bool(ArmPrograms.on_path() and find_spec("unicorn"))

    def versions(self) -> list[str]:
        return [simulator_version("unicorn", extra="cortex-m0"), ArmPrograms.found().version()]

    def build(self, sources: Sequence[Path], flags: Sequence[str]) -> Program | None:
        _glue()  # so as not to fetch a compiler whose work cannot be run
        tools, elf = ArmPrograms.found(), sources[0].with_name("probe.elf")
        folder = elf.parent
        runtime = package_data("library/targets/cortex_m/runtime")
        options = (*FLAGS, "-ffreestanding", "-nostdlib", f"-I{runtime}", *flags)
        linking = ("-Wl,--gc-sections", "-T", runtime / "memory.ld", "-lgcc")
        tools.run(
            "gcc", *options, *sources, runtime / "string.c", *linking, "-o", elf, folder=folder
        )
        return Program(tools.hex(elf), tools.symbols(elf), tools.sizes(elf))

    def start(self, program: Program) -> Running:
        return _RunningCortex(program)


class _RunningCortex(Running):
    def __init__(self, program: Program) -> None:
        image = flash_image(program.hex_text)
        self.glue = glue = _glue()
        self.flash = ctypes.create_string_buffer(image, len(image) + -len(image) % PAGE_BYTES)
        self.ram = ctypes.create_string_buffer(RAM_BYTES)
        entry, self.waiting = program.symbols["main"], program.symbols["await_request"]
        self.chip = glue.chip_new(self.flash, len(self.flash), self.ram, RAM_BYTES, entry)
        if not self.chip:
            raise UserError("Unicorn could not start a Cortex-M0.")
        weakref.finalize(self, glue.chip_free, self.chip)
        self._run_to(self.waiting, START_CYCLES)

    def read(self, address: int, size: int) -> bytes:
        return ctypes.string_at(ctypes.byref(self.ram, address - RAM_START), size)

    def write(self, address: int, data: bytes) -> None:
        ctypes.memmove(ctypes.byref(self.ram, address - RAM_START), data, len(data))

    def serve(self, function: int, patience: int) -> Call:
        self._run_to(function, patience)
        cycles = self._run_to(self.glue.chip_return_address(self.chip), patience)
        call = Call(CALL_CYCLES + cycles, self.glue.chip_stack_depth(self.chip))
        self._run_to(self.waiting, patience)
        return call

    def _run_to(self, address: int, patience: int) -> int:
        cycles: int = self.glue.chip_run(self.chip, patience, address)
        if cycles < 0:
            raise StuckError
        return cycles


@cache
def _glue() -> ctypes.CDLL:
    simulator_version("unicorn", extra="cortex-m0")
    package = Path(str(files("unicorn")))
    library = min(path for path in package.glob("lib/libunicorn*") if path.suffix != ".a")
    source = package_data("library/targets/cortex_m/simulator.c")
    return typed(
        compiled_glue(source, str(library), package / "include/unicorn", "unicorn 2.1"),
        {
            "chip_new": [handle, handle, c_uint32, handle, c_uint32, c_uint32],
            "chip_free": [None, handle],
            "chip_run": [c_int64, handle, c_uint64, c_uint32],
            "chip_return_address": [c_uint32, handle],
            "chip_stack_depth": [c_uint32, handle],
        },
    )
