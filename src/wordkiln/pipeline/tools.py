"""What the workflow needs to know about the tools of the targets."""

import json
import shutil
from importlib.util import find_spec
from pathlib import Path

from wordkiln.library.targets.avr.rig import installed_simavr
from wordkiln.library.targets.avr.toolchain import Toolchain, platformio_programs
from wordkiln.library.targets.bench.programs import ToolError


def is_installed(tool: str) -> bool:
    """As a program on PATH, or as a Python package."""
    return bool(shutil.which(tool) or (tool.isidentifier() and find_spec(tool)))


def have_tools_changed(record: str) -> bool:
    """Whether another compiler, or a simulator, has been installed since tools.json was written."""
    try:
        found = json.loads(Path(record).read_bytes())
    except (OSError, ValueError):
        return False
    lacked_simulator = found["avr_gcc"] and not found["simavr"]
    return _installed_compiler() not in (None, found["avr_gcc"]) or bool(
        lacked_simulator and installed_simavr()
    )


def _installed_compiler() -> str | None:
    """The version of the one that would be used in place of the cache's, which never changes."""
    on_path = shutil.which("avr-gcc")
    try:
        return Toolchain(Path(on_path).parent if on_path else platformio_programs()).version()
    except (ToolError, OSError):
        return None
