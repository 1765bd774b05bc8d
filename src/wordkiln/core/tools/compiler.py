"""The C compiler for this machine, which checks generated C and builds the simulator's glue."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from wordkiln.core.errors import UserError


def host_compiler() -> str:
    for name in (os.environ.get("CC"), "cc", "gcc", "clang"):
        if name and (path := shutil.which(name)):
            return path
    line = (
        "xcode-select --install"
        if sys.platform == "darwin"
        else "sudo apt-get install gcc libc6-dev"
    )
    raise UserError(f"There is no C compiler on PATH. Install one with: {line}")


def compile_for_host(*arguments: str | Path, what: str, other_remedy: str = "") -> None:
    """`what` and `other_remedy` are parts of the UserError that a failure raises."""
    compiler = host_compiler()
    built = subprocess.run([compiler, *arguments], capture_output=True, errors="replace")
    if built.returncode:
        raise UserError(
            f"{compiler} could not build {what}. Set CC to a C compiler that works{other_remedy}. "
            f"It said:\n{built.stderr[:2000]}"
        )
