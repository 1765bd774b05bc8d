"""Users' files as rule inputs."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from wordkiln.core.errors import UserError, plain_errors

# Snakemake would fill these in: a wildcard, and a path variable.
PLACEHOLDER = re.compile(r"\{\s*\w+\s*[,}]|<[a-z][a-z0-9_]*>")


@plain_errors()
def existing(path: str, key: str) -> str:
    """A file that the setting `key` names. One among the results may be yet to be made."""
    full = Path(path).expanduser()
    is_result = full.parts[:1] in (("results",), ("<results>",))
    if not is_result and not full.is_file():
        cause = "is a folder, not a file" if full.is_dir() else "does not exist"
        raise UserError(f"{key}: {path} {cause}. Paths start from {Path.cwd()}.")
    if found := PLACEHOLDER.search(path.removeprefix("<results>")):
        raise UserError(f"{key}: Snakemake reads {found[0]} in {path} as a wildcard. Rename it.")
    # A link or an absolute path would hide from Snakemake that a rule makes this file.
    real, results = full.resolve(), Path("results")
    if real.is_relative_to(results.resolve()):
        return str(results / real.relative_to(results.resolve()))
    return str(full)


def named_paths(setting: Any, results: Path) -> set[Path]:
    """Where each text in the settings leads, if it is taken for a path."""
    if isinstance(setting, str):
        with suppress(OSError, RuntimeError, ValueError):  # it cannot be a path
            return {Path(setting.replace("<results>", str(results))).expanduser().resolve()}
    if isinstance(setting, dict):
        setting = list(setting.values())
    parts = setting if isinstance(setting, list) else []
    return {path for part in parts for path in named_paths(part, results)}
