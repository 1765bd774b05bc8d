"""Hand the arguments to Snakemake, and choose whose output the user sees."""

import io
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import redirect_stderr

from wordkiln.cli.help import command_name
from wordkiln.cli.running.interrupt import IGNORE_CTRL_C, Interrupt
from wordkiln.core.bundle import bundled
from wordkiln.core.process import collect_garbage_seldom

# With any of these the user has asked for Snakemake's own output, or needs the terminal.
SNAKEMAKES_OUTPUT = (
    *("verbose", "quiet", "logger", "printshellcmds", "debug_dag", "dryrun", "touch"),
    *("report", "reporter", "debug", "edit_notebook", "draft_notebook"),
)


def main() -> None:
    collect_garbage_seldom()
    sys.argv[0] = command_name()  # for Snakemake's usage and errors
    with Interrupt() as interrupt:
        succeeded = _run(interrupt)
    sys.exit(0 if succeeded else 1)


def _run(interrupt: Interrupt) -> bool:
    # These take most of a second to import, during which Ctrl-C must already be ours.
    from wordkiln.cli.running.output import run_with_display
    from wordkiln.pipeline import adapter

    try:
        parser, options, remarks = _parse_arguments(adapter.parse_arguments)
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
