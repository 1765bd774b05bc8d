"""End a run over a user's mistake with one plain message."""

import logging
import os

# The exit status of a job that has told the user what to mend.
EXPLAINED = os.EX_DATAERR


def is_unexplained(record: logging.LogRecord) -> bool:
    """A filter for Snakemake's log: a job that has explained itself needs no exception shown."""
    return f"returned non-zero exit status {EXPLAINED}." not in str(record.msg)
