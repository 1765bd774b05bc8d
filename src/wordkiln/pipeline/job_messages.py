"""How a job's messages reach the display of `wordkiln run`: as tagged lines on standard error."""

import logging
import os
from typing import Literal, NamedTuple, cast

# It is set for the jobs whose standard error the display reads.
TAGS_WANTED = "WORDKILN_TAGGED_MESSAGES"
SEPARATOR = "\x1e"
# The modules whose lines only say that work is moving.
PASSING = ("progress", "jit")

Kind = Literal["progress", "note", "warning", "error", "other"]


class Message(NamedTuple):
    kind: Kind
    rule: str
    text: str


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
    return "progress" if record.module in PASSING else "note"


class _Tagger(logging.Formatter):
    def __init__(self, rule: str) -> None:
        super().__init__()
        self.rule = rule

    def format(self, record: logging.LogRecord) -> str:
        lines = super().format(record).split("\n")
        return "\n".join(SEPARATOR.join(["", kind_of(record), self.rule, line]) for line in lines)
