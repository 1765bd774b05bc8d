"""A job as the run sees it: its process, its exit status, and tagged lines on standard error."""

import logging
import os
from pathlib import Path
from typing import Literal, NamedTuple, cast

# The exit status of a job that has told the user what to mend.
EXPLAINED = os.EX_DATAERR
# It is set for the jobs whose standard error the display reads.
TAGS_WANTED = "WORDKILN_TAGGED_MESSAGES"
SEPARATOR = "\x1e"

Kind = Literal["progress", "note", "warning", "error", "other"]


class Message(NamedTuple):
    kind: Kind
    rule: str
    text: str


def is_job(command: list[str]) -> bool:
    """Whether a process with this command line is a script of Snakemake's, or its shell."""
    starts_script = len(command) > 1 and ".snakemake/scripts/" in " ".join(command[1:3])
    return starts_script and Path(command[0]).name.lower().startswith(("python", "bash", "sh"))


def terminal_handler(rule: str) -> logging.Handler:
    handler = logging.StreamHandler()
    handler.setLevel(logging.INFO)
    if os.environ.pop(TAGS_WANTED, None):
        handler.setFormatter(_Tagger(rule))
    return handler


def read_message(line: str) -> Message:
    match line.split(SEPARATOR, 3):
        case ["", kind, rule, text]:
            return Message(cast(Kind, kind), rule, text)
    return Message("other", "", line)


def kind_of(record: logging.LogRecord) -> Kind:
    if record.levelno >= logging.WARNING:
        return "warning" if record.levelno == logging.WARNING else "error"
    return cast(Kind, getattr(record, "kind", "note"))


class _Tagger(logging.Formatter):
    def __init__(self, rule: str) -> None:
        super().__init__()
        self.rule = rule

    def format(self, record: logging.LogRecord) -> str:
        lines = super().format(record).split("\n")
        return "\n".join(SEPARATOR.join(["", kind_of(record), self.rule, line]) for line in lines)
