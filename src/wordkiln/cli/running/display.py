"""Show a run's progress as a line for each stage, as suits a log or a pipe."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TextIO

from wordkiln.core.wording import counted
from wordkiln.pipeline.job_process import Kind


@dataclass
class StageProgress:
    """A stage, or a rule file that serves several, and how far its jobs have come."""

    name: str
    total: int = 0
    done: int = 0
    running: dict[int, str] = field(default_factory=dict)
    progress: str = ""
    has_failed: bool = False
    started_at: float = 0
    ended_at: float = 0

    @property
    def is_done(self) -> bool:
        return self.done == self.total

    @property
    def time_taken(self) -> str:
        if not (end := time.monotonic() if self.running else self.ended_at):
            return ""
        minutes, seconds = divmod(max(1, round(end - self.started_at)), 60)
        return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"

    @property
    def detail(self) -> str:
        return "failed" if self.has_failed else self.progress or ", ".join(self.running.values())


class Display:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def say(self, text: str, kind: Kind = "other") -> None:
        with suppress(OSError):  # the reader, such as `head`, has gone, but the work goes on
            print(text, file=self.stream, flush=True)

    def begin(self, parts: Sequence[StageProgress]) -> None:
        if parts:
            self.say(f"Making {', '.join(part.name for part in parts)}.")

    def update(self, part: StageProgress) -> None:
        if part.is_done and part.done:
            self.say(f"{part.name}: done, {counted(part.done, 'job')} in {part.time_taken}")
        elif part.is_done:
            self.say(f"{part.name}: is up to date")

    def end(self) -> None:
        pass
