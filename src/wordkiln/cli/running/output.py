"""Put the display in place of Snakemake's output, and of the jobs', for the length of a run."""

import logging
import os
import select
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager

from snakemake_interface_logger_plugins.base import LogHandlerBase

from wordkiln.cli.running.display import Display
from wordkiln.cli.running.ending import ending
from wordkiln.cli.running.interrupt import IGNORE_CTRL_C, Interrupt
from wordkiln.cli.running.tracker import Tracker
from wordkiln.pipeline.adapter import begin_every_job_with, log_only_to, run_snakemake
from wordkiln.pipeline.job_process import TAGS_WANTED, read_message


def run_with_display(parser: ArgumentParser, options: Namespace, interrupt: Interrupt) -> bool:
    display = _open_display(os.dup(interrupt.terminal), colour=not options.nocolor)
    tracker = Tracker(display)

    def on_line(line: str) -> None:
        if not interrupt.is_pressed:
            tracker.tell(read_message(line))

    errors = CapturedErrors(on_line)

    class LogHandler(LogHandlerBase):
        """Snakemake's own log, in .snakemake/log/, still gets every record."""

        writes_to_stream = True
        writes_to_file = has_filter = has_formatter = needs_rulegraph = False

        def emit(self, record: logging.LogRecord) -> None:
            try:
                with errors.in_turn():
                    if not interrupt.is_pressed:
                        shows = options.show_failed_logs
                        tracker.follow(record, self.format(record), shows_failed_logs=shows)
            except Exception:
                self.handleError(record)

    log_only_to(LogHandler, options)
    begin_every_job_with(f"{IGNORE_CTRL_C} export {TAGS_WANTED}=1; ")
    succeeded = False
    try:
        succeeded = run_snakemake(parser, options)
    finally:
        with errors.in_turn():
            if not interrupt.is_pressed:
                os.dup2(interrupt.terminal, 2)
            tracker.end(succeeded=succeeded)
    if succeeded and tracker.run:
        with chdir(tracker.run.folder):
            for line in ending(tracker.run):
                display.say(line)
    return succeeded


def _open_display(descriptor: int, *, colour: bool) -> Display:
    encoding = "utf-8" if sys.stderr.encoding.lower() == "ascii" else sys.stderr.encoding
    stream = os.fdopen(descriptor, "w", encoding=encoding, errors="backslashreplace")
    if not stream.isatty() or os.environ.get("TERM") == "dumb":
        return Display(stream)
    from wordkiln.cli.running.bars import Bars  # only a terminal pays for importing Rich

    return Bars(stream, colour=colour)


class CapturedErrors:
    """Standard error, ours and every job's, a line at a time, so that none tears the display."""

    def __init__(self, on_line: Callable[[str], None]) -> None:
        self.on_line, self.lock, self.unfinished = on_line, threading.Lock(), b""
        # We keep the writing end open too, so that the reader never meets the end of the pipe.
        self.reader, self.writer = os.pipe()
        os.dup2(self.writer, 2)
        threading.Thread(target=self._follow, daemon=True).start()

    @contextmanager
    def in_turn(self) -> Iterator[None]:
        """Sole use of the display, after all that has been written so far."""
        with self.lock:
            while select.select([self.reader], [], [], 0)[0]:
                text = self.unfinished + os.read(self.reader, 1 << 16)
                *lines, self.unfinished = text.split(b"\n")
                for line in lines:
                    self.on_line(line.decode(errors="replace"))
            yield

    def _follow(self) -> None:
        while select.select([self.reader], [], []):
            with self.in_turn():
                pass
