"""wordkiln replaces or removes only bytes that a receipt shows it wrote.

Everything that a run replaces or removes goes through here, Snakemake's own clearing included.
Anything else stays where it is until it is in the way, and then moves to `results/edited/`.
"""

import filecmp
import os
import shutil
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path

from wordkiln.core.progress import log
from wordkiln.pipeline.receipts import (
    Receipt,
    all_receipts,
    is_as_written,
    is_plain_file,
    read_receipt,
    receipt_path,
    write_receipt,
)

EDITED = "edited"
FOLDER_STAMP = ".snakemake_timestamp"
# A log differs from run to run, so no receipt can hold it. This line marks it as ours instead.
LOG_HEADING = "# wordkiln's log of one job."


class Guard:
    """It reads the receipts when it first needs them, and spares whatever is newer than that."""

    def __init__(self, results: Path) -> None:
        self.results = results

    def clear(self, output: Path) -> None:
        """Get ready for a job, or tidy up after one that failed."""
        self._free_parents(output)
        self.remove_own(output)

    def clear_log(self, path: Path) -> None:
        """Any other file there stays among the logs, since it is mostly an older version's log."""
        self._free_parents(path)
        if _is_our_log(path):
            path.unlink()
        elif os.path.lexists(path):
            log.info(
                f"{path} is not this version's log. It is now {path.rename(_free_name(path))}."
            )

    def publish(self, drafts: Mapping[Path, Path], recipe: Receipt) -> None:
        """Put each draft at its place, which is its key. The first place names the receipt.

        The receipt goes first, so that a kill at any moment leaves no bytes of ours without one.
        """
        for place in drafts:
            self.clear(place)
        if receipt := receipt_path(next(iter(drafts)), self.results):
            self._retire(receipt)
            inside = filter(lambda place: place.is_relative_to(self.results), drafts)
            by_name = {place.relative_to(self.results): drafts[place] for place in inside}
            write_receipt(receipt, recipe, by_name)
        for place, draft in drafts.items():
            if draft.is_dir():  # Snakemake is about to write it, so its place must be free too
                (draft / FOLDER_STAMP).touch()
            self._put(draft, place)

    def withdraw(self, output: Path) -> None:
        """Leave nothing there that could pass for a result."""
        self.clear(output)
        if os.path.lexists(output) and not _is_plain_folder(output):
            self._set_aside(output)

    def remove_own(self, path: Path) -> bool:
        """Remove what wordkiln wrote there, and the folders that this empties. Is it all gone?"""
        with suppress(PermissionError):  # a folder that the user has closed is theirs
            if _is_plain_folder(path):
                gone = [self.remove_own(child) for child in path.iterdir()]
                if gone and all(gone):
                    path.rmdir()
                    return True
            elif self._wrote(path):
                path.unlink()
                return True
        return False

    def blocking_parent(self, path: Path) -> Path | None:
        """The file or link among the results that stands where `path` needs a folder."""
        if path.is_relative_to(self.results):
            for parent in reversed(path.relative_to(self.results).parents[:-1]):
                if not _can_be_folder(self.results / parent):
                    return self.results / parent
        return None

    def _wrote(self, file: Path) -> bool:
        if file.name == FOLDER_STAMP:
            return (
                is_plain_file(file) and not file.stat().st_size and not self.blocking_parent(file)
            )
        return any(is_as_written(self.results, *entry) for entry in self._written.get(file, []))

    @cached_property
    def _written(self) -> dict[Path, list[tuple[str, str]]]:
        """What the receipts say of each file: its name in them, and its digest."""
        written = defaultdict(list)
        for receipt in all_receipts(self.results).values():
            for name, made in receipt["files"].items():
                written[self.results / name].append((name, made))
        return written

    def _retire(self, receipt: Path) -> None:
        """Its job may make fewer files now, which would be left with no receipt."""
        self._free_parents(receipt)
        if old := read_receipt(receipt, self.results):
            for name in old["outputs"]:
                if self.remove_own(output := self.results / name):
                    log.warning(f"Removing {output}, which its job no longer makes.")
        elif os.path.lexists(receipt):
            self._set_aside(receipt)

    def _put(self, draft: Path, place: Path) -> None:
        if draft.is_dir() and _is_plain_folder(place):
            for child in sorted(draft.iterdir()):
                self._put(child, place / child.name)
            return
        is_same = _is_readable_file(place) and filecmp.cmp(place, draft, shallow=False)
        if os.path.lexists(place) and not is_same:
            self._set_aside(place)
        draft.replace(place)

    def _free_parents(self, path: Path) -> None:
        if blocking := self.blocking_parent(path):
            self._set_aside(blocking)

    def _set_aside(self, path: Path) -> None:
        is_inside = path.is_relative_to(self.results)
        name = path.relative_to(self.results) if is_inside else Path(path.name)
        folder = self.results
        for part in (EDITED, *name.parent.parts):
            folder = _first_name(folder / part, _can_be_folder)
        folder.mkdir(parents=True, exist_ok=True)
        kept = _free_name(folder / name.name)
        shutil.move(path, kept)
        log.warning(f"{path} is not what wordkiln wrote, and was in its way. It is now {kept}.")


def _is_our_log(path: Path) -> bool:
    if not _is_readable_file(path):
        return False
    with path.open("rb") as file:
        return file.read(len(LOG_HEADING)) in (b"", LOG_HEADING.encode())


def _free_name(path: Path) -> Path:
    return _first_name(path, lambda each: not os.path.lexists(each))


def _first_name(path: Path, will_do: Callable[[Path], bool]) -> Path:
    """Of `a.txt`, `a~2.txt`, `a~3.txt` and so on."""
    if will_do(path):
        return path
    others = (path.with_stem(f"{path.stem[:200]}~{number}") for number in count(2))
    return next(filter(will_do, others))


def _is_readable_file(path: Path) -> bool:
    return is_plain_file(path) and os.access(path, os.R_OK)


def _is_plain_folder(path: Path) -> bool:
    return not path.is_symlink() and path.is_dir()


def _can_be_folder(path: Path) -> bool:
    return _is_plain_folder(path) or not os.path.lexists(path)
