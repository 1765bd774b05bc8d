"""Hash files by their contents."""

import hashlib
import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

# Only a video is ever larger, and one that is replaced differs throughout. So it is sampled.
PIECE_BYTES, MOST_PIECES = 1 << 20, 65


def digest(path: Path) -> str | None:
    """A hash of a file's or a folder's contents, or None if it is missing or cannot be read."""
    try:
        if not path.is_dir():
            return _file_digest(path, state(path))
        listing = [(str(file.relative_to(path)), digest(file)) for file in files_in(path)]
        return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:16]
    except OSError:
        return None


def state(path: Path) -> tuple[int, ...]:
    """It changes whenever the file is written or replaced, even by an older one."""
    status = path.stat()
    return status.st_size, status.st_ino, status.st_mtime_ns, status.st_ctime_ns


def files_in(path: Path) -> list[Path]:
    return sorted(filter(Path.is_file, path.rglob("[!.]*"))) if path.is_dir() else [path]


@cache
def _file_digest(path: Path, state: tuple[int, ...]) -> str:
    size = state[0]
    hasher = hashlib.sha256(b"%d" % size)
    for piece in _pieces(path, size):
        hasher.update(piece)
    return hasher.hexdigest()[:16]


def _pieces(path: Path, size: int) -> Iterator[bytes]:
    with path.open("rb") as file:
        for start in range(0, size, max(PIECE_BYTES, size // MOST_PIECES)):
            file.seek(start)
            yield file.read(PIECE_BYTES)
