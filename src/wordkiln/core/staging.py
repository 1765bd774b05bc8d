"""Write a file or folder so that it is either whole or absent."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def drafted(target: Path) -> Iterator[Path]:
    """Yield a hidden path beside the target, with its name. What is left there is removed."""
    remove_draft(target)  # of a run that was killed
    _draft_folder(target).mkdir(parents=True)
    try:
        yield _draft_folder(target) / target.name
    finally:
        remove_draft(target)


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Yield a draft, and move it into place if the block succeeds."""
    with drafted(target) as draft:
        yield draft
        draft.replace(target)


def remove_draft(target: Path) -> None:
    shutil.rmtree(_draft_folder(target), ignore_errors=True)


def targets_in_draft(folder: Path) -> Iterator[Path]:
    """Of the drafts in or below `folder`. One that holds anything else is not taken for a draft."""
    for parent, folders, _ in os.walk(folder):
        for named in filter(None, map(re.compile(r"\.(.+)\.partial").fullmatch, folders)):
            with suppress(OSError):
                # A job may stage its draft in turn.
                if {each.name for each in Path(parent, named[0]).iterdir()} <= {named[0], named[1]}:
                    yield Path(parent, named[1])
        folders[:] = [name for name in folders if not name.startswith(".")]


def _draft_folder(target: Path) -> Path:
    return target.with_name(f".{target.name[:200]}.partial")
