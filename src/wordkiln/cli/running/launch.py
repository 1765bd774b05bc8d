"""Hand the arguments to Snakemake, and choose whose output the user sees."""

import io
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stderr

from wordkiln.cli.help import command_name
from wordkiln.cli.running.interrupt import Interrupt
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
    from snakemake.cli import args_to_api
    from snakemake.exceptions import print_exception

    from wordkiln.cli.running.calm import calm_output

    try:
        parser, options, remarks = _parse_arguments()
        is_ours = str(options.snakefile) == str(bundled("Snakefile"))
        if not is_ours or any(getattr(options, flag) for flag in SNAKEMAKES_OUTPUT):
            sys.stderr.write(remarks)
            interrupt.shield_jobs()
            return bool(args_to_api(options, parser))
        with calm_output(options, interrupt) as run:
            run.succeeded = args_to_api(options, parser)
        return run.succeeded
    except Exception as error:
        print_exception(error)
        return False


def _parse_arguments() -> tuple[ArgumentParser, Namespace, str]:
    """With what Snakemake printed meanwhile. A mistake is shown without its 150 lines of usage."""
    from snakemake.cli import parse_args

    try:
        with redirect_stderr(io.StringIO()) as remarks:
            parser, options = parse_args(None)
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
