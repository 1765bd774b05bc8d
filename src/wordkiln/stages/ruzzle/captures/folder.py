"""What a captures folder holds. The Snakefile imports this, so it needs no library."""

import hashlib
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

CAPTURES = Path("ruzzle/captures")  # among the results, with a folder for each key
TYPED_SUFFIXES = {".txt", ".csv", ".tsv"}
VIDEO_SUFFIX = re.compile(r"\.(3gp|avi|flv|m2ts|m4v|mkv|mov|mp4|mpe?g|m?ts|ogv|webm|wmv)", re.I)
PICTURE_SUFFIX = re.compile(r"\.(avif|bmp|gif|hei[cf]|jpe?g|png|tiff?|webp)", re.I)
# What systems, editors and photo libraries leave beside pictures.
CLUTTER = re.compile(r"\..*|.*~|readme(\..*)?|thumbs\.db|desktop\.ini|__macosx|.*\.(aae|xmp)", re.I)
BATCH_SIZE = 100  # at most, on average


@dataclass(frozen=True)
class Capture:
    name: str  # within the folder
    path: Path
    correction: Path | None = None

    @property
    def key(self) -> str:
        """A name for its results that is safe in any path, and that no other capture shares."""
        readable = re.sub("[^a-z0-9]+", "-", self.name.lower())[:40].strip("-") or "capture"
        return f"{readable}-{hashlib.sha256(os.fsencode(self.name)).hexdigest()[:8]}"

    def portable(self) -> list[str]:
        """In a form that survives Snakemake's own records: each name as hexadecimal."""
        return [os.fsencode(name).hex() for name in vars(self).values() if name]

    @classmethod
    def from_portable(cls, fields: list[str]) -> Self:
        name, *paths = (os.fsdecode(bytes.fromhex(field)) for field in fields)
        return cls(name, *map(Path, paths))


def is_typed(path: Path) -> bool:
    return path.suffix.lower() in TYPED_SUFFIXES


def is_video(path: Path) -> bool:
    return bool(VIDEO_SUFFIX.fullmatch(path.suffix))


def is_capture_name(path: Path) -> bool:
    return is_typed(path) or is_video(path) or bool(PICTURE_SUFFIX.fullmatch(path.suffix))


def list_captures(folder: Path) -> list[Capture]:
    """In order of name, subfolders included. A missing folder holds none.

    `photo.txt` or `photo.jpg.txt` is the correction of `photo.jpg`, and not a capture itself.
    """
    files = _files(folder)
    typed = {path.with_suffix(""): path for path in files if is_typed(path)}
    corrections = {
        path: typed.get(path) or typed.get(path.with_suffix(""))
        for path in files
        if not is_typed(path)
    }
    captures = (
        Capture(path.relative_to(folder).as_posix(), path, corrections.get(path))
        for path in set(files) - set(corrections.values())
    )
    return sorted(captures, key=lambda capture: capture.name)


def in_batches(captures: Iterable[Capture]) -> dict[str, list[Capture]]:
    """Named batches, since starting a job takes far longer than reading a picture.

    A video is slow and needs more memory, so it is a batch alone.
    A capture's batch follows from its own key, so a new one disturbs no other batch, except when
    the number of batches doubles.
    """
    batches = {}
    stills = []
    for capture in captures:
        if is_video(capture.path):
            batches[capture.key] = [capture]
        else:
            stills.append(capture)
    count = 1 << ((len(stills) - 1) // BATCH_SIZE).bit_length()
    for capture in stills:
        batches.setdefault(str(int(capture.key[-8:], 16) % count + 1), []).append(capture)
    return dict(sorted(batches.items()))


def _files(folder: Path) -> list[Path]:
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not CLUTTER.fullmatch(name)]
        files += [Path(parent, name) for name in sorted(names) if not CLUTTER.fullmatch(name)]
    # A broken link stays, to be reported. A pipe or a device would never end.
    return [path for path in files if path.is_file() or not path.exists()]
