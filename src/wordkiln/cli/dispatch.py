"""Pick the subcommand, and show a user's mistake as one plain line."""

import argparse
import importlib
import io
import logging
import os
import sys
from types import ModuleType

from wordkiln import __version__
from wordkiln.core.errors import explain
from wordkiln.core.process import collect_garbage_seldom
from wordkiln.core.progress import log
from wordkiln.core.stage import Command
from wordkiln.stages.catalog import STAGES

# Only the chosen command's module is imported, so that start-up is quick.
COMMANDS = {
    "run": Command("run the pipeline in this folder", "wordkiln.cli.run"),
    "init": Command("start a project in this folder", "wordkiln.cli.init"),
} | {name: command for stage in STAGES.values() for name, command in stage.commands.items()}


def load_command(arguments: list[str]) -> ModuleType:
    collect_garbage_seldom()
    parser = argparse.ArgumentParser(prog="wordkiln", description="Build and study word games.")
    parser.add_argument("--version", action="version", version=f"wordkiln {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, each in COMMANDS.items():
        commands.add_parser(name, help=each.summary)
    return importlib.import_module(COMMANDS[parser.parse_args(arguments).command].module)


def run_command(command: ModuleType, arguments: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.encoding.lower() == "ascii":
            stream.reconfigure(encoding="utf-8", errors="replace")  # a bare locale, as under cron
    log.handlers = [logging.StreamHandler()]
    log.setLevel(logging.INFO)
    try:
        status: int = command.main(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has gone. Python would complain again while it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except Exception as error:
        if not (message := explain(error)):
            raise
        print(f"Error: {message}", file=sys.stderr)
        return 1
    return status
