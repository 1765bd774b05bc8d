"""Remove results that are out of date, by their receipts."""

import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from wordkiln.core.progress import log
from wordkiln.pipeline.receipts import digest, read_receipt


def remove_leftovers(receipts: Iterable[Path], results: Path) -> None:
    """A file that is not as its job left it is the user's now, and stays."""
    for receipt in receipts:
        for name, made in read_receipt(receipt)["outputs"].items():
            path = results / name
            if not (Path(name).is_absolute() or ".." in Path(name).parts) and made == digest(path):
                log.info("Removing %s, which these settings would not make.", path)
                _remove(path, results)
        _remove(receipt, results)


def _remove(path: Path, results: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)
    with suppress(OSError):  # at the first folder that is not empty
        for folder in path.relative_to(results).parents[:-1]:
            (results / folder).rmdir()
