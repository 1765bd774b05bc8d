"""Hash all the code behind a source file, since neither Snakemake nor numba follows imports."""

import hashlib
import re
from functools import cache
from pathlib import Path

from wordkiln.core.bundle import PACKAGE, ROOT

# Patterns rather than `ast`, which would double the time of a run that has nothing to do.
IMPORT = re.compile(r"from wordkiln((?:\.\w+)*) import (\([^)]*\)|.*)")
BUNDLED = re.compile(r'bundled\(\s*"([^"]+)"\s*\)')
PACKAGE_DATA = re.compile(r'package_data\(\s*"([^"]+)"\s*\)')
YAML_INCLUDE = re.compile(r"!include +([\w./-]+)")


@cache
def fingerprint(source: Path) -> str:
    """A hash of the file, and of all that it imports from wordkiln or reads from it."""
    digests = sorted(map(_digest, dependencies(source)))
    return hashlib.sha256(b"".join(digests)).hexdigest()[:16]


def dependencies(source: Path) -> set[Path]:
    """The file itself, and the modules and shipped files that it reaches."""
    found: set[Path] = set()
    pending = {source}
    while pending:
        found.add(path := pending.pop())
        if path.suffix in (".py", ".yaml"):
            pending |= _direct_dependencies(path) - found
    return found


@cache
def _direct_dependencies(source: Path) -> set[Path]:
    text = source.read_text(encoding="utf-8")
    if source.suffix == ".yaml":
        return {ROOT / name for name in YAML_INCLUDE.findall(text)}
    found: set[Path] = set()
    for dotted, names in IMPORT.findall(text):
        base = PACKAGE.joinpath(*dotted.split("."))
        modules = [base.with_suffix(".py"), base / "__init__.py"]
        modules += [base / f"{name}.py" for name in re.findall(r"\w+", names)]
        found.update(filter(Path.is_file, modules))
    for name in BUNDLED.findall(text):
        found.update(_files(ROOT / name))
    for name in PACKAGE_DATA.findall(text):
        # The modules beside the data count only where they are imported.
        found.update(file for file in _files(PACKAGE / name) if file.suffix != ".py")
    return found


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    children = (child for child in path.iterdir() if not child.name.startswith((".", "__pycache")))
    return [file for child in children for file in _files(child)]


@cache
def _digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()
