"""Run a script with a log, plain errors, outputs that are whole or absent, and a receipt."""

import logging
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from wordkiln.core.digests import state
from wordkiln.core.errors import explain
from wordkiln.core.process import collect_garbage_seldom
from wordkiln.core.progress import log
from wordkiln.core.staging import staged
from wordkiln.pipeline.failure import EXPLAINED
from wordkiln.pipeline.job_messages import terminal_handler
from wordkiln.pipeline.receipts import write_receipt


class Job:
    """A script's view of its rule."""

    def __init__(self, snakemake: Any, drafts: ExitStack) -> None:
        self.params: Any = snakemake.params
        self.wildcards: Any = snakemake.wildcards
        self.threads: int = snakemake.threads
        self._snakemake = snakemake
        self._drafts = drafts
        self._outputs: dict[str, Path] = {}

    def input(self, name: str) -> Path:
        (path,) = self.inputs(name)
        return path

    def inputs(self, name: str) -> list[Path]:
        """The files of an input that is a list, or is absent."""
        files = self._snakemake.input.get(name, [])
        return [Path(file) for file in ([files] if isinstance(files, str) else files)]

    def output(self, name: str) -> Path:
        """Where to write the named output. It moves to its real place when the script succeeds."""
        if name not in self._outputs:
            self._outputs[name] = self._drafts.enter_context(staged(self.place_of(name)))
        return self._outputs[name]

    def place_of(self, name: str) -> Path:
        """Where the user will find the named output."""
        return Path(self._snakemake.output[name])


def run(main: Callable[[Job], None]) -> None:
    """Call a script's `main` with the job that Snakemake put among the script's globals."""
    collect_garbage_seldom()
    snakemake = main.__globals__["snakemake"]
    log_file = logging.FileHandler(snakemake.log[0], mode="w", encoding="utf-8")
    log.setLevel(logging.DEBUG)
    log.handlers = [log_file, terminal_handler(snakemake.rule)]
    log.propagate = False
    logging.raiseExceptions = False  # on a full disk the log fails too, and must not add to it
    try:
        inputs_before = _input_states(snakemake)
        with ExitStack() as drafts:
            main(Job(snakemake, drafts))
        # If an input was edited meanwhile, the outputs get no receipt and are made again.
        if _input_states(snakemake) == inputs_before:
            write_receipt(snakemake)
    except KeyboardInterrupt:
        sys.exit(EXPLAINED)
    except Exception as error:
        if message := explain(error):
            log.error("Error: %s", message)
            sys.exit(EXPLAINED)
        log.exception("This is a fault in wordkiln, not in your input.")
        sys.exit(1)


def _input_states(snakemake: Any) -> list[tuple[int, ...]]:
    return [state(path) for path in map(Path, snakemake.input) if path.is_file()]
