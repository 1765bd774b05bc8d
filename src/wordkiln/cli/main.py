"""The entry point. It imports nothing until it can answer Ctrl-C without a traceback."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

INTERRUPTED = 128 + signal.SIGINT


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        with _ctrl_c_ends_at_once():
            from wordkiln.cli.dispatch import load_command, run_command

            command = load_command(arguments[:1])
        return run_command(command, arguments[1:])
    except KeyboardInterrupt:
        return INTERRUPTED


@contextmanager
def _ctrl_c_ends_at_once() -> Iterator[None]:
    """Imports leave nothing to tidy, and Python may swallow or wrap an exception raised in one."""
    earlier = signal.getsignal(signal.SIGINT)
    if earlier != signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)
