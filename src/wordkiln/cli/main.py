"""Pick the subcommand, and show a user's mistake as one plain line."""

import argparse
import importlib
import io
import logging
import os
import sys
from collections.abc import Sequence

from wordkiln import __version__
from wordkiln.core.errors import explain
from wordkiln.core.progress import log

# Each is a module here with `main(arguments)`, imported only when chosen so that start-up is quick.
COMMANDS = {
    "run": "run the pipeline in this folder",
    "init": "write a starter config.yaml",
    "embed": "compress a word list into a C library for a microcontroller",
    "hangman": "score words, or suggest the next guess",
    "tour": "find the shortest walk that eats every pellet of a maze",
    "ruzzle": "solve a Ruzzle board from an image, a video, a camera or its letters",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="wordkiln", description="Build and study word games.")
    parser.add_argument("--version", action="version", version=f"wordkiln {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    name = parser.parse_args(arguments[:1]).command
    stage = {"embed": "compression", "tour": "pacman"}.get(name, name)
    own = name in ("run", "init")
    command = importlib.import_module(
        f"wordkiln.cli.{name}" if own else f"wordkiln.{stage}.command"
    )

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.encoding.lower() == "ascii":
            stream.reconfigure(encoding="utf-8", errors="replace")  # a bare locale, as under cron
    log.handlers = [logging.StreamHandler()]
    log.setLevel(logging.INFO)
    try:
        status: int = command.main(arguments[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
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
