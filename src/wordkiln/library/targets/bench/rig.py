"""What a chip must offer, for a library to be measured on it."""

import shlex
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from wordkiln.core.errors import UserError
from wordkiln.library.targets.bench.programs import Programs, Sizes


@dataclass(frozen=True)
class Program:
    hex_text: str
    symbols: Mapping[str, int]
    sizes: Sizes


class Call(NamedTuple):
    cycles: int
    stack_bytes: int
    """The return address included."""


class Running(ABC):
    """A chip that runs probe.c, stopped where that waits for a request."""

    @abstractmethod
    def read(self, address: int, size: int) -> bytes: ...

    @abstractmethod
    def write(self, address: int, data: bytes) -> None: ...

    @abstractmethod
    def serve(self, function: int, max_cycles: int) -> Call:
        """Serve one request, and time its call to `function`. Raises StuckError."""


class StuckError(Exception):
    """The program crashed, or ran for more cycles than it was allowed."""


class Rig(ABC):
    """A chip's compiler and simulator."""

    family: str
    programs: type[Programs]
    simulator: str
    extra: str
    """The one of wordkiln's extras that installs the simulator, if that is a Python package."""
    flash_bytes: int
    ram_bytes: int
    basic_flags: tuple[str, ...] = ()
    """What leaves out all but `get` and `contains`, where the linker does not."""

    def installed_compiler(self) -> Programs | None:
        """Any that would be used in place of the cache's, which never changes."""
        return self.programs.on_path()

    def has_simulator(self) -> bool:
        """Whether it would run without a download."""
        return bool(find_spec(self.simulator))

    def require_simulator(self) -> None:
        """Raises UserError if it cannot be had."""
        if not self.has_simulator():
            raise UserError(
                f"The simulator, {self.simulator}, is not installed. "
                f"Run: {shlex.quote(sys.executable)} -m pip install 'wordkiln[{self.extra}]'"
            )

    @abstractmethod
    def build(self, sources: Sequence[Path], flags: Sequence[str]) -> Program | None:
        """In the sources' own folder. None if it is too big to link."""

    @abstractmethod
    def start(self, program: Program) -> Running: ...
