"""Ctrl-C ends the run and its jobs at once, with one line and no traceback."""

import os
import signal
import threading
import time
from contextlib import suppress
from types import TracebackType
from typing import Self

import psutil

from wordkiln.cli.main import INTERRUPTED
from wordkiln.pipeline.job_process import is_job

STOPPED = b"Stopped. Run again to carry on from here.\n"
# Some programs pass one press on twice.
SECONDS_OF_ONE_PRESS = 1.0
SECONDS_BETWEEN_WAKINGS = 0.1
# For a job's shell. We end the jobs, since one cannot catch Ctrl-C during its imports, and would
# not see it during a compiled search.
IGNORE_CTRL_C = "trap '' INT;"


class Interrupt:
    """A second press does not wait for Snakemake to tidy up."""

    def __init__(self) -> None:
        self.pressed_at: float | None = None
        self.terminal = os.dup(2)
        self.has_jobs = False

    @property
    def is_pressed(self) -> bool:
        return self.pressed_at is not None

    def __enter__(self) -> Self:
        if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
            signal.signal(signal.SIGINT, self._on_press)
            _wake_often()
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the work is over
        signal.setitimer(signal.ITIMER_REAL, 0)
        if self.is_pressed:
            self._leave()

    def _on_press(self, number: int, frame: object) -> None:
        if self.pressed_at is None:
            self.pressed_at = time.monotonic()
            # Whatever is cut short may complain, even from a thread or a finalizer.
            for stream in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
            if not self.has_jobs:
                self._leave()
            threading.Thread(target=_keep_ending_jobs, daemon=True).start()
            raise KeyboardInterrupt
        if time.monotonic() - self.pressed_at > SECONDS_OF_ONE_PRESS:
            self._leave()

    def _leave(self) -> None:
        if self.has_jobs:
            _end_jobs()
        with suppress(OSError):
            os.write(self.terminal, b"\r" + STOPPED if os.isatty(self.terminal) else STOPPED)
        os._exit(INTERRUPTED)


def _wake_often() -> None:
    """Snakemake imports Polars if it is installed, after which SIGINT no longer breaks a wait.

    The main thread would then hear of it only when a job ends.
    """
    signal.signal(signal.SIGALRM, lambda *_: None)
    signal.setitimer(signal.ITIMER_REAL, SECONDS_BETWEEN_WAKINGS, SECONDS_BETWEEN_WAKINGS)


def _keep_ending_jobs() -> None:
    """One may have been about to start."""
    while True:
        _end_jobs()
        time.sleep(0.1)


def _end_jobs() -> None:
    """Other children are spared, since one may be cancelling the jobs on a cluster."""
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            if is_job(child.cmdline()):
                for process in [*child.children(recursive=True), child]:
                    with suppress(psutil.Error):
                        process.terminate()
