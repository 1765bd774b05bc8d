"""Build and load the C that drives a simulator, whose inner loop would be too slow in Python."""

import ctypes
import hashlib
import platform
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from wordkiln.core.cache import cached
from wordkiln.core.errors import UserError
from wordkiln.core.tools.compiler import host_compiler


def compiled_glue(source: Path, library: str, headers: Path, simulator: str) -> ctypes.CDLL:
    """`simulator` is the release to suggest if the glue does not build."""
    # The glue finds the simulator's functions among the global symbols, so it holds no path to it.
    ctypes.CDLL(library, ctypes.RTLD_GLOBAL)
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
                f"{compiler} could not build against the simulator in {headers}. Set CC to a C "
                f"compiler that works, or install {simulator}. It said:\n{built.stderr[:2000]}"
            )

    name = f"simulator-{platform.machine()}-{hashlib.sha256(recipe).hexdigest()[:16]}"
    return ctypes.CDLL(str(cached(name, build) / "glue.so"))


def typed(glue: ctypes.CDLL, signatures: Mapping[str, Sequence[Any]]) -> ctypes.CDLL:
    """A signature is the type of the result, then those of the arguments."""
    for name, (result, *arguments) in signatures.items():
        function = getattr(glue, name)
        function.restype, function.argtypes = result, arguments
    return glue
