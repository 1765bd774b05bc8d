"""Write a file or folder so that it is either whole or absent."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield a hidden path with the target's name, and move it into place if the block succeeds."""
    folder = target.with_name(f".{target.name[:200]}.partial")
    shutil.rmtree(folder, ignore_errors=True)  # left by a run that was killed
    folder.mkdir(parents=True)
    draft = folder / target.name
    try:
        yield draft
        if draft.is_dir() and target.is_dir():
            shutil.rmtree(target)
        draft.replace(target)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
