"""A receipt says what a result was made from: its code, its settings and its inputs' contents.

Receipts lie in `results/receipts/`, so they go wherever the results go. Like any result, they hold
no time and no path of this machine.
"""

import hashlib
import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from wordkiln.core.staging import staged

Receipt = dict[str, Any]

FOLDER = "receipts"
# Params that cannot change a result's bytes. docs/architecture.md explains them.
UNRECORDED = ("where", "outdated", "results")
# Only a video is ever larger, and one that is replaced differs throughout. So it is sampled.
PIECE_BYTES, MOST_PIECES = 1 << 20, 65


def receipt_path(job: Any) -> Path | None:
    """None if another workflow has sent the job's output outside the results.

    Here and below, `job` is either Snakemake's job or a script's `snakemake`.
    """
    results, first = Path(job.params.results), Path(job.output[0])
    if not first.is_relative_to(results):
        return None
    return results / FOLDER / first.relative_to(results).with_name(f"{first.name[:200]}.json")


def receipt_of(job: Any) -> Receipt:
    """What the job's receipt would say of the files as they are now."""
    settings = {name: value for name, value in job.params.items() if name not in UNRECORDED}
    receipt = {
        "code": settings.pop("code"),
        "settings": settings,
        "inputs": [[Path(file).name, digest(Path(file))] for file in job.input],
        "outputs": {
            str(file.relative_to(job.params.results)): digest(file)
            for file in map(Path, job.output)
            if file.is_relative_to(job.params.results)
        },
    }
    as_stored: Receipt = json.loads(json.dumps(receipt, default=str))
    return as_stored


def write_receipt(job: Any) -> None:
    if path := receipt_path(job):
        text = json.dumps(receipt_of(job), indent=1, ensure_ascii=False, sort_keys=True)
        with staged(path) as draft:
            draft.write_text(f"{text}\n", encoding="utf-8", errors="backslashreplace")


def read_receipt(path: Path) -> Receipt:
    """Empty if it is missing or damaged."""
    try:
        receipt = json.loads(path.read_bytes())
        return {key: receipt[key] for key in ("code", "settings", "inputs", "outputs")}
    except (OSError, ValueError, TypeError, KeyError):
        return {}


def digest(path: Path) -> str | None:
    """A hash of a file's or a folder's contents, or None if it is missing or cannot be read."""
    try:
        if not path.is_dir():
            return _file_digest(path, state(path))
        files = sorted(file for file in path.rglob("[!.]*") if file.is_file())
        listing = [(str(file.relative_to(path)), digest(file)) for file in files]
        return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:16]
    except OSError:
        return None


def state(path: Path) -> tuple[int, ...]:
    """It changes whenever the file is written or replaced, even by an older one."""
    status = path.stat()
    return status.st_size, status.st_ino, status.st_mtime_ns, status.st_ctime_ns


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
