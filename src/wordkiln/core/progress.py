"""Tell the user that long work is moving, in lines that suit a terminal and a log alike."""

import logging
import time

log = logging.getLogger("wordkiln")

SECONDS_BETWEEN_LINES = 5.0


def show_progress(text: str) -> None:
    """Say only that work is moving. A display with bars shows the latest such line."""
    log.info(text, extra={"kind": "progress"})


class Progress:
    """Reports the share done every few seconds, and says nothing about quick work."""

    def __init__(self, label: str, total: int) -> None:
        self.label = label
        self.total = max(total, 1)
        self.done = 0
        self.last_line_at = time.monotonic()

    def advance(self, steps: int = 1) -> None:
        self.done += steps
        if time.monotonic() - self.last_line_at >= SECONDS_BETWEEN_LINES:
            show_progress(f"{self.label}: {min(100, 100 * self.done // self.total)}%")
            self.last_line_at = time.monotonic()
