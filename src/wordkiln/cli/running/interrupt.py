"""Ctrl-C ends the run and its jobs at once, with one line and no traceback."""

import os
import shutil
import signal
import threading
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Self

import psutil

from wordkiln.pipeline.loaded import Loaded
from wordkiln.pipeline.locks import is_job

INTERRUPTED = 128 + signal.SIGINT
STOPPED = b"Stopped. Run again to carry on from here.\n"
# Some programs pass one press on twice.
SECONDS_OF_ONE_PRESS = 1.0


class Interrupt:
    """A second press does not wait for Snakemake to tidy up."""

    def __init__(self) -> None:
        self.pressed_at: float | None = None
        self.terminal = os.dup(2)
        self.has_jobs = False

    def __enter__(self) -> Self:
        if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
            signal.signal(signal.SIGINT, self._on_press)
            _wake_on_ctrl_c()
        # `wordkiln run` blocked it, so that a press could not fall in Python's own start.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the work is over
        if self.pressed_at is not None:
            self._leave()

    def shield_jobs(self, then: str = "") -> None:
        """Have jobs ignore Ctrl-C, and be ended by us. `then` is more for their shell to do first.

        A job cannot catch it during its imports, and would not see it during a compiled search.
        """
        from snakemake.shell import shell

        shell.prefix(f"set -euo pipefail; trap '' INT; {then}")
        self.has_jobs = True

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
            _remove_drafts()
        with suppress(OSError):
            os.write(self.terminal, b"\r" * os.isatty(self.terminal) + STOPPED)
        os._exit(INTERRUPTED)


def _wake_on_ctrl_c() -> None:
    """Snakemake imports Polars if it is installed, after which SIGINT no longer breaks a wait.

    The main thread would then hear of it only when a job ends. So other signals follow it.
    """
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    signal.signal(signal.SIGURG, lambda *_: None)
    main_thread = threading.get_ident()

    def relay() -> None:
        while signal.SIGINT not in os.read(reader, 64):
            pass
        while True:  # one is not enough, as it may come before the wait has been taken up again
            signal.pthread_kill(main_thread, signal.SIGURG)
            time.sleep(0.05)

    threading.Thread(target=relay, daemon=True).start()


def _keep_ending_jobs() -> None:
    """One may have been about to start."""
    while True:
        _end_jobs()
        time.sleep(0.1)


def _end_jobs() -> None:
    """Other children are spared, since one may be cancelling the jobs on a cluster."""
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            for process in [*child.children(recursive=True), child] * is_job(child.cmdline()):
                with suppress(psutil.Error):
                    process.terminate()


def _remove_drafts() -> None:
    """A job that is ended so cannot tidy up after itself."""
    if (loaded := Loaded.current) and (scheduler := loaded.workflow.scheduler):
        for file in (Path(file) for job in list(scheduler.running) for file in job.output):
            drafts = loaded.folder / file.with_name(f".{file.name[:200]}.partial")
            shutil.rmtree(drafts, ignore_errors=True)
