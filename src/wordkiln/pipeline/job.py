"""Run a script with a log, plain errors, outputs that are whole or absent, and a receipt."""

import logging
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from wordkiln.core.digests import state
from wordkiln.core.errors import explain
from wordkiln.core.process import collect_garbage_seldom
from wordkiln.core.progress import log
from wordkiln.core.staging import drafted
from wordkiln.pipeline.guard import LOG_HEADING, Guard
from wordkiln.pipeline.job_process import EXPLAINED, terminal_handler
from wordkiln.pipeline.receipts import recipe_of


class Job:
    """A script's view of its rule."""

    def __init__(self, snakemake: Any, drafts: Mapping[Path, Path]) -> None:
        self.params: Any = snakemake.params
        self.wildcards: Any = snakemake.wildcards
        self.threads: int = snakemake.threads
        self._snakemake = snakemake
        self._drafts = drafts

    def input(self, name: str) -> Path:
        (path,) = self.inputs(name)
        return path

    def inputs(self, name: str) -> list[Path]:
        """The files of an input that is a list, or is absent."""
        return _paths(self._snakemake.input.get(name, []))

    def output(self, name: str) -> Path:
        """Where to write the named output. It moves to its real place when the script succeeds."""
        return self._drafts[self.place_of(name)]

    def outputs(self, name: str) -> list[Path]:
        """The same for an output that is a list."""
        return [self._drafts[place] for place in _paths(self._snakemake.output[name])]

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
    log.debug(LOG_HEADING)
    try:
        _make_outputs(main, snakemake)
    except KeyboardInterrupt:
        sys.exit(EXPLAINED)
    except Exception as error:
        if message := explain(error):
            log.error("Error: %s", message)
            sys.exit(EXPLAINED)
        log.exception("This is a fault in wordkiln, not in your input.")
        sys.exit(1)


def _make_outputs(main: Callable[[Job], None], snakemake: Any) -> None:
    inputs = _paths(snakemake.input)
    states_before = _states(inputs)
    recipe = recipe_of(dict(snakemake.params.items()), inputs)
    with ExitStack() as stack:
        drafts = {place: stack.enter_context(drafted(place)) for place in _paths(snakemake.output)}
        main(Job(snakemake, drafts))
        if _states(inputs) != states_before:
            recipe["inputs"] = []  # one was edited meanwhile, so the job must run again
        Guard(Path(snakemake.params.results)).publish(drafts, recipe)


def _paths(files: str | list[str]) -> list[Path]:
    return [Path(file) for file in ([files] if isinstance(files, str) else files)]


def _states(inputs: list[Path]) -> list[tuple[int, ...]]:
    return [state(path) for path in inputs if path.is_file()]
