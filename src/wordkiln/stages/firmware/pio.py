"""Run PlatformIO with no network: our own platform, PyPI's SCons, and nothing sent home."""

import json
import subprocess
import sys
from pathlib import Path

from platformio.dependencies import get_core_dependencies

from wordkiln.core.progress import log
from wordkiln.library.targets.avr.toolchain import Toolchain
from wordkiln.library.targets.bench.programs import ToolError

SCONS = "tool-scons"


def run_platformio(project: Path, toolchain: Toolchain) -> Path:
    """Build a scratch project, and return the ELF file."""
    core = project / ".core"
    _provide_scons(core / "packages" / SCONS)
    # A user's own PlatformIO and SCons settings must not reach the hex.
    variables = {
        name: value
        for name, value in toolchain.environment().items()
        if not name.startswith(("PLATFORMIO_", "SCONS"))
    } | {
        "PLATFORMIO_CORE_DIR": str(core),
        "PLATFORMIO_SETTING_ENABLE_TELEMETRY": "no",
        "PLATFORMIO_DISABLE_UPGRADE_CHECK": "true",
    }
    result = subprocess.run(
        [sys.executable, "-m", "platformio", "run", "--jobs=1"],
        cwd=project,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    log.debug("%s", result.stdout)
    if result.returncode:
        raise ToolError(result.stdout)
    return project / ".pio/build/game/firmware.elf"


def _provide_scons(package: Path) -> None:
    """Stand in for the package that PlatformIO would otherwise download."""
    manifest = {"name": SCONS, "version": get_core_dependencies()[SCONS].lstrip("~")}
    receipt = manifest | {"type": "tool", "spec": {"owner": "platformio", "name": SCONS}}
    package.mkdir(parents=True, exist_ok=True)
    (package / "package.json").write_text(json.dumps(manifest))
    (package / ".piopm").write_text(json.dumps(receipt))
    (package / "scons.py").write_text("import SCons.Script\n\nSCons.Script.main()\n")
