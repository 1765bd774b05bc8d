"""Hash files by their contents."""

import hashlib
import json
from functools import cache
from pathlib import Path

# An input that is larger is a video, and one that is replaced differs throughout.
PIECE_BYTES, MOST_PIECES = 1 << 20, 65


def digest(path: Path, *, may_sample: bool = True) -> str | None:
    """A hash of a file's or a folder's contents, or None if it is missing or cannot be read."""
    try:
        if not path.is_dir():
            size, *_ = now = state(path)
            stride = max(PIECE_BYTES, size // MOST_PIECES) if may_sample else PIECE_BYTES
            return _file_digest(path, now, stride)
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
def _file_digest(path: Path, state: tuple[int, ...], stride: int) -> str:
    size = state[0]
    hasher = hashlib.sha256(b"%d" % size)
    with path.open("rb") as file:
        for start in range(0, size, stride):
            file.seek(start)
            hasher.update(file.read(PIECE_BYTES))
    return hasher.hexdigest()[:16]
