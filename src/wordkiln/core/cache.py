"""The user's cache folder, which several projects may use at once."""

import fcntl
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from wordkiln.core.errors import UserError
from wordkiln.core.staging import staged


def cache_folder() -> Path:
    chosen = os.environ.get("WORDKILN_CACHE")
    return (
        Path(chosen).expanduser().resolve() if chosen else platformdirs.user_cache_path("wordkiln")
    )


def is_writable(folder: Path) -> bool:
    """Makes the folder, if it can."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


def cached(name: str, build: Callable[[Path], object], within: Path | None = None) -> Path:
    """The cache's folder `name`. If it is missing, `build` fills an empty draft of it first."""
    folder = (within or cache_folder()) / name
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = folder.with_name(f".{folder.name}.lock").open("w")
    except OSError as error:
        raise UserError(
            f"{folder.parent}: cannot write to the cache ({error.strerror}). "
            "Set WORDKILN_CACHE to a folder that you can write to."
        ) from None
    with lock:
        with suppress(OSError):  # some shared disks have no locks
            fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.is_dir():
            with staged(folder) as draft:
                draft.mkdir()
                build(draft)
    return folder
