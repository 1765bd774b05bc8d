"""Each capture's latest results, so that a batch reads only the captures that have changed.

They hold the user's pictures, so they stay in the project and not in the cache that projects share.
"""

import hashlib
import json
import shutil
from collections.abc import Callable, Collection
from pathlib import Path

from wordkiln.core.cache import cached


class CaptureCache:
    def __init__(self, results: str) -> None:
        self._folder = Path(".snakemake/captures", _hash(results))

    def results_of(self, key: str, recipe: object, make: Callable[[Path], None]) -> Path:
        """The folder that `make` fills, unless it has done so for this recipe."""
        folder = cached(_hash(recipe), make, within=self._folder / key)
        _remove_all_but([folder.name], folder.parent)
        return folder

    def keep_only(self, keys: Collection[str]) -> None:
        _remove_all_but(keys, self._folder)


def _hash(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def _remove_all_but(names: Collection[str], folder: Path) -> None:
    for path in folder.glob("*"):
        if path.name in names:
            continue
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
