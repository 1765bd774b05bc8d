"""What the workflow needs to know about the AVR compiler."""

import shutil
from pathlib import Path

from wordkiln.targets.avr.toolchain import Toolchain, ToolError, platformio_programs


def installed_compiler() -> str | None:
    """Its version, so that a change of compiler rebuilds the hex.

    The one in the cache does not count: it arrives during the first run and then never changes,
    so it would only cause a second build.
    """
    on_path = shutil.which("avr-gcc")
    try:
        return Toolchain(Path(on_path).parent if on_path else platformio_programs()).version()
    except (ToolError, OSError):
        return None
