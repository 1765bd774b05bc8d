"""End a run over a user's mistake with one plain message."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from wordkiln.core.errors import UserError

# The exit status of a job that has told the user what to mend.
EXPLAINED = os.EX_DATAERR


@contextmanager
def plain_errors() -> Iterator[None]:
    """Wraps, or decorates, code that a Snakefile calls: Snakemake would show a traceback."""
    try:
        yield
    except UserError as error:
        sys.exit(f"Error: {error}")


def is_unexplained(record: logging.LogRecord) -> bool:
    """A filter for Snakemake's log: a job that has explained itself needs no exception shown."""
    return f"returned non-zero exit status {EXPLAINED}." not in str(record.msg)
