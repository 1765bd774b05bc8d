"""Build, load and call the C that drives a simulator, whose loop would be too slow in Python."""

import ctypes
import hashlib
import platform
import weakref
from ctypes import c_int64, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any

from wordkiln.core.cache import cached
from wordkiln.core.tools.compiler import compile_for_host
from wordkiln.library.targets.bench.rig import Call, Program, Running, StuckError

START_CYCLES = 1_000_000
SIGNATURES: dict[str, tuple[Any, list[Any]]] = {
    "chip_free": (None, [c_void_p]),
    # Where a byte of the chip's RAM is in this process.
    "chip_memory": (c_void_p, [c_void_p, c_uint32]),
    # Runs for at most so many cycles, to an address. Gives the cycles, or -1 if it did not arrive.
    "chip_run": (c_int64, [c_void_p, c_uint64, c_uint32]),
    # Of the function that has just been entered.
    "chip_return_address": (c_uint32, [c_void_p]),
    # How far the stack went, in the last run, below where it now stands.
    "chip_stack_depth": (c_uint32, [c_void_p]),
}
"""What each simulator.c defines, besides a `chip_new` with arguments of its own."""


def compiled_glue(source: Path, library: str, headers: Path, simulator: str) -> ctypes.CDLL:
    """`simulator` is the release to suggest if the glue does not build."""
    # The glue finds the simulator's functions among the global symbols, so it holds no path to it.
    ctypes.CDLL(library, ctypes.RTLD_GLOBAL)
    recipe = b"".join(path.read_bytes() for path in [source, *sorted(headers.glob("*.h"))])

    def build(folder: Path) -> None:
        flags = ["-std=gnu11", "-O2", "-shared", "-fPIC", f"-I{headers}"]
        what, remedy = f"against the simulator in {headers}", f", or install {simulator}"
        compile_for_host(*flags, source, "-o", folder / "glue.so", what=what, other_remedy=remedy)

    name = f"simulator-{platform.machine()}-{hashlib.sha256(recipe).hexdigest()[:16]}"
    glue = ctypes.CDLL(str(cached(name, build) / "glue.so"))
    glue.chip_new.restype = c_void_p
    for function, (result, arguments) in SIGNATURES.items():
        getattr(glue, function).restype, getattr(glue, function).argtypes = result, arguments
    return glue


class SteppedChip(Running):
    """Takes over a chip from `chip_new`. `call_cycles` is what its instruction to call takes."""

    def __init__(self, glue: ctypes.CDLL, chip: int, program: Program, call_cycles: int) -> None:
        weakref.finalize(self, glue.chip_free, chip)
        self.glue, self.chip, self.call_cycles = glue, chip, call_cycles
        self.waiting = program.symbols["await_request"]
        self._run_to(self.waiting, START_CYCLES)

    def read(self, address: int, size: int) -> bytes:
        return ctypes.string_at(self.glue.chip_memory(self.chip, address), size)

    def write(self, address: int, data: bytes) -> None:
        ctypes.memmove(self.glue.chip_memory(self.chip, address), data, len(data))

    def serve(self, function: int, max_cycles: int) -> Call:
        self._run_to(function, max_cycles)
        cycles = self._run_to(self.glue.chip_return_address(self.chip), max_cycles)
        call = Call(self.call_cycles + cycles, self.glue.chip_stack_depth(self.chip))
        self._run_to(self.waiting, max_cycles)
        return call

    def _run_to(self, address: int, max_cycles: int) -> int:
        cycles: int = self.glue.chip_run(self.chip, max_cycles, address)
        if cycles < 0:
            raise StuckError
        return cycles
