"""Load libsimavr, installed or unpacked in the user's cache, and our glue to it."""

import ctypes
import ctypes.util
import hashlib
import platform
import subprocess
from functools import cache
from pathlib import Path

from wordkiln.core.bundle import package_data
from wordkiln.core.cache import cached
from wordkiln.core.errors import UserError
from wordkiln.core.tools.compiler import host_compiler
from wordkiln.core.tools.debian import unpack

PACKAGES = ("libsimavr2", "libsimavr-dev")
PREFIXES = (Path("/usr"), Path("/usr/local"))


@cache
def load_glue() -> ctypes.CDLL:
    """simulator.c, compiled against simavr. Raises UserError where simavr cannot be had."""
    library, headers = installed_simavr() or _unpacked()
    # The glue finds simavr's functions among the global symbols, so it holds no path to them.
    ctypes.CDLL(library, ctypes.RTLD_GLOBAL)
    source = package_data("targets/avr/simulator.c")
    recipe = b"".join(path.read_bytes() for path in [source, *sorted(headers.glob("*.h"))])

    def build(folder: Path) -> None:
        flags = ["-std=gnu11", "-O2", "-shared", "-fPIC", f"-I{headers}"]
        compiler = host_compiler()
        built = subprocess.run(
            [compiler, *flags, source, "-o", folder / "glue.so"],
            capture_output=True,
            errors="replace",
        )
        if built.returncode:
            raise UserError(
                f"{compiler} could not build against the simavr in {headers}. Set CC to a C "
                f"compiler that works, or install simavr 1.6. It said:\n{built.stderr[:2000]}"
            )

    name = f"simulator-{platform.machine()}-{hashlib.sha256(recipe).hexdigest()[:16]}"
    return ctypes.CDLL(str(cached(name, build) / "glue.so"))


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
