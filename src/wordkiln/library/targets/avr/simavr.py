"""Load libsimavr, installed or unpacked in the user's cache, and our glue to it."""

import ctypes
import ctypes.util
from functools import cache
from pathlib import Path

from wordkiln.core.bundle import package_data
from wordkiln.core.tools.debian import unpack
from wordkiln.library.targets.bench.glue import compiled_glue

PACKAGES = ("libsimavr2", "libsimavr-dev")
PREFIXES = (Path("/usr"), Path("/usr/local"))


@cache
def load_glue() -> ctypes.CDLL:
    """simulator.c, compiled against simavr. Raises UserError where simavr cannot be had."""
    library, headers = installed_simavr() or _unpacked()
    return compiled_glue(
        package_data("library/targets/avr/simulator.c"), library, headers, "simavr 1.6"
    )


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
