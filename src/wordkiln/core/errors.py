"""The one error type for mistakes that a user can mend."""

import difflib
import errno
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

SYSTEM_FAULTS = {
    errno.ENOSPC: "the disk is full. Free some space and run again.",
    errno.EDQUOT: "your disk quota is used up. Free some space and run again.",
    errno.EACCES: "permission is denied. Check who owns it, or use another folder.",
    errno.EROFS: "the file system is read-only. Use another folder.",
}


class UserError(Exception):
    """Shown without a traceback, so the message names the place, the cause and the remedy."""


def suggest(given: str, known: Iterable[str]) -> str:
    """A sentence that points from an unknown name to the nearest known one, or lists them all."""
    names = sorted(known)
    if nearest := difflib.get_close_matches(given.lower(), names, n=1):
        return f"Did you mean '{nearest[0]}'?"
    return f"Choose from: {', '.join(names)}."


def explain(error: Exception) -> str | None:
    """The message for an error that the user can mend, or None for a fault of ours."""
    if isinstance(error, UserError):
        return str(error)
    if isinstance(error, OSError) and error.errno in SYSTEM_FAULTS:
        return f"{error.filename or 'Cannot write'}: {SYSTEM_FAULTS[error.errno]}"
    return None


@contextmanager
def errors_at(place: object, kind: type[UserError] = UserError) -> Iterator[None]:
    """Puts the file or the key before the message of a `UserError` that the block raises."""
    try:
        yield
    except kind as error:
        raise UserError(f"{place}: {error}") from None


@contextmanager
def plain_errors() -> Iterator[None]:
    """Wraps, or decorates, code that a Snakefile calls: Snakemake would show a traceback."""
    try:
        yield
    except Exception as error:
        if not (message := explain(error)):
            raise
        sys.exit(f"Error: {message}")
