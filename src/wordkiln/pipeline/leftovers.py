"""Remove results that are out of date, by their receipts, and spare what a user wrote."""

import shutil
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from wordkiln.core.progress import log
from wordkiln.pipeline.receipts import changed_files, read_receipt, receipt_for

EDITED = "edited"
FOLDER_STAMP = ".snakemake_timestamp"


def remove_leftovers(receipts: Iterable[Path], results: Path) -> None:
    """A file that is not as its job left it is the user's now, and stays."""
    for path in receipts:
        if not (receipt := read_receipt(path)):
            continue
        log.warning(
            "Removing %s, which these settings would not make.", results / receipt["outputs"][0]
        )
        edited = changed_files(receipt, results)
        stamps = [f"{output}/{FOLDER_STAMP}" for output in receipt["outputs"]]
        for name in map(Path, [*receipt["files"], *stamps]):
            if not (name.is_absolute() or ".." in name.parts or results / name in edited):
                _remove(results / name, results)
        _remove(path, results)


def remove_outputs(outputs: Sequence[Path], results: Path) -> None:
    """Those of a job that cannot run now. Only its receipt can tell what to take of a folder."""
    if receipt := receipt_for(outputs[0], results):
        remove_leftovers([receipt], results)
    for file in filter(Path.is_file, outputs):
        file.unlink()


def set_aside(edited: Path, results: Path) -> Path:
    """Copy a result that a user has edited to where its job will not overwrite it."""
    copy = results / EDITED / edited.relative_to(results)
    copy.parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copyfile(edited, copy))


def _remove(file: Path, results: Path) -> None:
    with suppress(OSError):  # at a file that is gone, or the first folder that is not empty
        file.unlink()
        for folder in file.relative_to(results).parents[:-1]:
            (results / folder).rmdir()
