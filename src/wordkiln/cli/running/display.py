"""Show a run's progress as a line a stage. On a terminal, `bars.py` takes over."""

import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TextIO

from wordkiln.pipeline.job_messages import Kind


@dataclass
class Part:
    """A stage, or a rule file that serves several, and how far its jobs have come."""

    name: str
    total: int = 0
    done: int = 0
    running: dict[int, str] = field(default_factory=dict)
    progress: str = ""
    has_failed: bool = False
    place: int = 0
    started_at: float = 0
    ended_at: float = 0

    @property
    def is_done(self) -> bool:
        return self.done == self.total

    @property
    def time_taken(self) -> str:
        end = time.monotonic() if self.running else self.ended_at
        minutes, seconds = divmod(max(1, round(end - self.started_at)), 60)
        return f"{minutes} min " * bool(minutes) + f"{seconds} s"


class Display:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def say(self, text: str, kind: Kind = "other") -> None:
        with suppress(OSError):  # the reader, such as `head`, has gone, but the work goes on
            print(text, file=self.stream, flush=True)

    def begin(self, parts: Sequence[Part]) -> None:
        if parts:
            self.say(f"Making {', '.join(part.name for part in parts)}.")

    def update(self, part: Part) -> None:
        if part.is_done and part.done:
            jobs = f"{part.done} job{'s' * (part.done > 1)}"
            self.say(f"{part.name}: done, {jobs} in {part.time_taken}")
        elif part.is_done:
            self.say(f"{part.name}: is up to date")

    def end(self) -> None:
        pass


def open_display(descriptor: int, *, colour: bool) -> Display:
    encoding = "utf-8" if sys.stderr.encoding.lower() == "ascii" else sys.stderr.encoding
    stream = os.fdopen(descriptor, "w", encoding=encoding, errors="backslashreplace")
    if not stream.isatty() or os.environ.get("TERM") == "dumb":
        return Display(stream)
    from wordkiln.cli.running.bars import Bars  # only a terminal pays for importing Rich

    return Bars(stream, colour=colour)
