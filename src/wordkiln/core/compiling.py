"""Explain the pause when numba has to compile."""

from contextlib import AbstractContextManager
from typing import Any

from numba.core import event

from wordkiln.core.progress import log


class _Announcer(event.Listener):
    has_spoken = False

    def on_start(self, event: Any) -> None:
        if not self.has_spoken:
            log.info("Compiling the search. Later runs will reuse it.")
        self.has_spoken = True

    def on_end(self, event: Any) -> None:
        pass


def announce_compiling() -> AbstractContextManager[object]:
    """Says nothing if every kernel comes from numba's cache."""
    return event.install_listener("numba:compile", _Announcer())
