"""Hand the arguments to Snakemake, and choose whose output the user sees."""

import hashlib
import io
import logging
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import redirect_stderr
from pathlib import Path

import yaml

from wordkiln.cli.help import command_name
from wordkiln.cli.running.interrupt import IGNORE_CTRL_C, Interrupt
from wordkiln.core.bundle import bundled
from wordkiln.core.cache import cached
from wordkiln.core.errors import UserError, plain_errors
from wordkiln.core.progress import log

# With any of these the user has asked for Snakemake's own output, or needs the terminal.
SNAKEMAKES_OUTPUT = (
    *("verbose", "quiet", "logger", "printshellcmds", "debug_dag", "dryrun", "touch"),
    *("report", "reporter", "debug", "edit_notebook", "draft_notebook"),
)


def launch(arguments: list[str]) -> bool:
    """Whether the run succeeded."""
    sys.argv[:] = [command_name(), *arguments]  # for Snakemake's usage, errors and log
    # Snakemake's logger now decides which of our messages are shown, and where.
    log.handlers.clear()
    log.setLevel(logging.NOTSET)
    with Interrupt() as interrupt:
        return _run(interrupt)


def _run(interrupt: Interrupt) -> bool:
    # These take most of a second to import, during which Ctrl-C must already be ours.
    from wordkiln.cli.running.output import run_with_display
    from wordkiln.pipeline import adapter

    try:
        parser, options, remarks = _parse_arguments(adapter.parse_arguments)
        _prepare_settings(options)
        interrupt.has_jobs = True
        is_ours = str(options.snakefile) == str(bundled("Snakefile"))
        if is_ours and not any(getattr(options, flag) for flag in SNAKEMAKES_OUTPUT):
            return run_with_display(parser, options, interrupt)
        sys.stderr.write(remarks)
        adapter.begin_every_job_with(IGNORE_CTRL_C)
        return adapter.run_snakemake(parser, options)
    except Exception as error:
        adapter.show_error(error)
        return False


def _parse_arguments(
    parse: Callable[[], tuple[ArgumentParser, Namespace]],
) -> tuple[ArgumentParser, Namespace, str]:
    """With what Snakemake printed meanwhile. A mistake is shown without its 150 lines of usage."""
    try:
        with redirect_stderr(io.StringIO()) as remarks:
            parser, options = parse()
    except SystemExit as stop:
        _, is_mistake, mistake = remarks.getvalue().rpartition(": error: ")
        if is_mistake:
            print(
                f"Error: {mistake}Name the targets together, before the flags. "
                f"For help, run: {command_name()} --help",
                file=sys.stderr,
            )
        else:
            sys.stderr.write(remarks.getvalue())
        raise stop
    return parser, options, remarks.getvalue()


@plain_errors()
def _prepare_settings(options: Namespace) -> None:
    """Snakemake answers a slip in --config with a traceback, and reads only strict YAML."""
    from wordkiln.pipeline.settings import read_config

    for entry in options.config or []:
        if not re.match(r"[\w-]+=", entry):
            raise UserError(
                f"--config: '{entry}' is not KEY=VALUE. Name targets before --config, "
                "and nest keys like this: --config 'firmware={board: nano}'"
            )
    options.configfile = [_clean_copy(read_config(path)) for path in options.configfile]


def _clean_copy(settings: object) -> Path:
    """In the cache, where a cluster's nodes find it too."""
    text = yaml.safe_dump(settings, sort_keys=False).encode()
    name = f"configs/{hashlib.sha256(text).hexdigest()[:16]}"
    return cached(name, lambda draft: (draft / "config.yaml").write_bytes(text)) / "config.yaml"
