"""The C compiler for this machine, which checks generated C and builds the simulator's glue."""

import os
import shutil
import sys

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
