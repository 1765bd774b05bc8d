"""The record of the compiler and the simulator that measure a library on a chip."""

import json
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.library.targets.bench.programs import ToolError
from wordkiln.library.targets.bench.rig import Rig


def fetch_tools(rig: Rig, record: Path, *, needs_compiler: bool) -> None:
    """Unless the run `needs_compiler`, none is fetched whose work could not be simulated."""
    compiler = rig.programs.found().version() if needs_compiler else _installed_compiler(rig)
    found = {"compiler": compiler, "simulated": False}
    try:
        rig.require_simulator()
        found = {"compiler": rig.programs.found().version(), "simulated": True}
    except UserError as error:
        log.warning("Costs on the chip will be predicted, not measured. %s", error)
    record.write_text(json.dumps(found, indent=2) + "\n", encoding="utf-8")


def have_tools_changed(rig: Rig, record: str) -> bool:
    """Whether another compiler, or a simulator, has been installed since the record was written."""
    try:
        found = json.loads(Path(record).read_bytes())
        compiler, simulated = found["compiler"], found["simulated"]
    except (OSError, ValueError, LookupError, TypeError):
        return False
    if _installed_compiler(rig) not in (None, compiler):
        return True
    return bool(compiler) and not simulated and rig.has_simulator()


def _installed_compiler(rig: Rig) -> str | None:
    try:
        return programs.version() if (programs := rig.installed_compiler()) else None
    except (ToolError, OSError):
        return None
