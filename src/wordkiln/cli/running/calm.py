"""Put the display in place of Snakemake's output for the length of a run."""

import os
import select
import threading
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from snakemake_interface_logger_plugins.common import logger_plugin_module_prefix
from snakemake_interface_logger_plugins.registry import LoggerPluginRegistry

from wordkiln.cli.running import plugin
from wordkiln.cli.running.display import open_display
from wordkiln.cli.running.ending import ending
from wordkiln.cli.running.interrupt import Interrupt
from wordkiln.cli.running.story import Story
from wordkiln.pipeline.job_messages import TAGS_WANTED, read_message
from wordkiln.pipeline.loaded import Loaded


@dataclass
class Run:
    succeeded: bool = False


@contextmanager
def calm_output(options: Namespace, interrupt: Interrupt) -> Iterator[Run]:
    display = open_display(os.dup(interrupt.terminal), colour=not options.nocolor)
    story = Story(display, is_muted=lambda: interrupt.pressed_at is not None)
    errors = CapturedErrors(lambda line: story.tell(read_message(line)))
    plugin.LogHandler.story, plugin.LogHandler.turn = story, errors.in_turn
    LoggerPluginRegistry().register_plugin(f"{logger_plugin_module_prefix}wordkiln", plugin)
    options.logger = ["wordkiln"]
    interrupt.shield_jobs(then=f"export {TAGS_WANTED}=1; ")
    run = Run()
    try:
        yield run
    finally:
        with errors.in_turn():
            if interrupt.pressed_at is None:
                os.dup2(interrupt.terminal, 2)
            story.end(succeeded=run.succeeded)
    if run.succeeded and story.has_begun and Loaded.current:
        for line in ending(Loaded.current):
            display.say(line)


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
