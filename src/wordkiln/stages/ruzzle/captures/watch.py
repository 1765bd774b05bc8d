"""Read each picture or typed board that arrives in a folder, once it is whole.

This polls, since network drives and the mounts of phones and clouds send no events, and no event
says that a file is finished. It only ever reads.
"""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordkiln.core.digests import digest
from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.captures.folder import CLUTTER, is_capture_name, is_typed, is_video
from wordkiln.stages.ruzzle.captures.read import read_capture
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.vision.reading import Status
from wordkiln.stages.ruzzle.vision.video import Sighting

# In seconds.
PAUSE = 0.05  # between two looks
TYPED_WAIT = 0.4  # half a picture fails to load, but half a typed board may be a smaller board
PATIENCE = 3  # before a file that has stopped changing is called broken

LAST_BYTES = {
    b"\xff\xd8": b"\xff\xd9",
    b"\x89P": b"IEND\xaeB`\x82",
}  # of JPEG and PNG, by their first
MOST_PADDING = 1 << 20  # zeros that a camera leaves after those


class _Stamp(NamedTuple):
    modified: int
    size: int
    inode: int


@dataclass
class _Arrival:
    since: float
    was_tried: bool = False


class FolderWatch:
    """What the folder holds already is left alone."""

    def __init__(self, folder: Path, game: Game, *, bonus_after: bool = False) -> None:
        if not (os.path.isdir(folder) and os.access(folder, os.R_OK | os.X_OK)):  # noqa: PTH112
            raise UserError(
                f"{folder}: is not a folder that can be read. Name the one that pictures arrive in."
            )
        self._folder, self._game, self._bonus_after = folder, game, bonus_after
        self._stamps = dict(_stamps(str(folder)))
        self._arrivals: dict[str, _Arrival] = {}
        self._answered: dict[str, str | None] = {}
        self._listing_time = 0.0

    def __iter__(self) -> Iterator[tuple[str, Sighting]]:
        while True:
            yield from self.look(time.monotonic())
            time.sleep(max(PAUSE, self._listing_time))  # a huge folder gets half a core at most

    def look(self, now: float) -> Iterator[tuple[str, Sighting]]:
        """The files that are ready by now, oldest first, each with its name in the folder."""
        for path in self._resting_files(now):
            if sighting := self._read(path, now):
                yield Path(path).relative_to(self._folder).as_posix(), sighting

    def _resting_files(self, now: float) -> list[str]:
        """The arrivals that have not changed since the last look."""
        start, before = time.monotonic(), self._stamps
        stamps = dict(_stamps(str(self._folder)))
        self._listing_time = time.monotonic() - start
        if not stamps and not self._folder.is_dir():
            return []  # a drive that comes back brings no new files
        self._stamps = stamps
        changed = {path for path, stamp in stamps.items() if stamp != before.get(path)}
        self._answered = {path: x for path, x in self._answered.items() if path in stamps}
        self._arrivals = {path: x for path, x in self._arrivals.items() if path in stamps}
        self._arrivals |= {path: _Arrival(now) for path in changed}
        return sorted(self._arrivals.keys() - changed, key=lambda path: (stamps[path], path))

    def _read(self, name: str, now: float) -> Sighting | None:
        path, arrival = Path(name), self._arrivals[name]
        is_last_try = now >= arrival.since + PATIENCE
        if not is_last_try:
            if arrival.was_tried or (is_typed(path) and now < arrival.since + TYPED_WAIT):
                return None
            arrival.was_tried = True
            if _ends_unwritten(path):
                return None
        content = digest(path)
        if content and content == self._answered.get(name):  # only its date has changed
            del self._arrivals[name]
            return None
        sighting = next(read_capture(path, self._game, bonus_after=self._bonus_after))
        if sighting.reading.status is Status.UNREADABLE and not is_last_try:
            return None
        del self._arrivals[name]
        self._answered[name] = content
        return sighting


def _stamps(folder: str) -> Iterator[tuple[str, _Stamp]]:
    """Sync tools give a file a hidden name or another suffix until they have all of it."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if CLUTTER.fullmatch(entry.name):
                continue
            with suppress(OSError):  # it has gone again
                if entry.is_dir(follow_symlinks=False):
                    yield from _stamps(entry.path)
                elif _is_still(entry.name) and entry.is_file():
                    status = entry.stat()
                    yield entry.path, _Stamp(status.st_mtime_ns, status.st_size, status.st_ino)


@cache
def _is_still(name: str) -> bool:
    """A video would keep the next picture waiting."""
    return is_capture_name(Path(name)) and not is_video(Path(name))


def _ends_unwritten(path: Path) -> bool:
    """Whether its space was set aside before its bytes came. Such a picture may well load."""
    with suppress(OSError), path.open("rb") as file:
        if last_bytes := LAST_BYTES.get(file.read(2)):
            file.seek(max(0, path.stat().st_size - MOST_PADDING))
            tail = file.read(MOST_PADDING)
            return tail.endswith(bytes(64)) and not tail.rstrip(b"\0").endswith(last_bytes)
    return False
