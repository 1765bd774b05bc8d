"""Users' files as rule inputs."""

import re
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.pipeline.failure import plain_errors

# Snakemake would fill these in: a wildcard, and a path variable.
PLACEHOLDER = re.compile(r"\{\s*\w+\s*[,}]|<[a-z][a-z0-9_]*>")


@plain_errors()
def existing(path: str, key: str) -> str:
    """A file that the setting `key` names. One among the results may be yet to be made."""
    full = Path(path).expanduser()
    if not _is_result(full) and not full.is_file():
        cause = "is a folder, not a file" if full.is_dir() else "does not exist"
        raise UserError(f"{key}: {path} {cause}. Paths start from {Path.cwd()}.")
    if found := PLACEHOLDER.search(path.removeprefix("<results>")):
        raise UserError(f"{key}: Snakemake reads {found[0]} in {path} as a wildcard. Rename it.")
    return str(full)


def _is_result(path: Path) -> bool:
    return path.parts[:1] in (("results",), ("<results>",))
