"""What a chip must offer, for a library to be measured on it."""

import copy
import shlex
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, Self

from wordkiln.core.errors import UserError
from wordkiln.library.targets.bench.programs import GnuPrograms, Programs, Sizes

OBJECTS_KEPT = 16
_objects: dict[tuple[object, ...], bytes] = {}


@dataclass(frozen=True)
class Program:
    hex_text: str
    symbols: Mapping[str, int]
    sizes: Sizes

    @classmethod
    def of_elf(cls, elf: Path, tools: Programs) -> Self:
        assert isinstance(tools, GnuPrograms)
        return cls(tools.hex(elf), tools.symbols(elf), tools.sizes(elf))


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
    _chosen: Programs | None = None

    def using(self, compiler: Programs) -> Self:
        """This rig, with a compiler other than the one that it would find."""
        rig = copy.copy(self)
        rig._chosen = compiler
        return rig

    def compiler(self) -> Programs:
        """Raises UserError if none can be had."""
        return self._chosen or self.programs.found()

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

    def compiled(self, source: Path, flags: Sequence[str]) -> Path:
        """Its object file. Each goes into several probes, so the last few are kept."""
        files = [source, *sorted(source.parent.glob("*.h"))]
        text = "".join(file.read_text("utf-8") for file in files)
        # A probe's own macros mean nothing to the library.
        flags = [flag for flag in flags if flag[:2] != "-D" or flag[2:].split("=")[0] in text]
        tools = self.compiler()
        built = source.with_suffix(tools.object_suffix)
        if kept := _objects.get(key := (tools, text, *flags)):
            built.write_bytes(kept)
            return built
        tools.run(tools.compiler, *flags, "-c", source.name, folder=source.parent)
        if len(_objects) == OBJECTS_KEPT:
            del _objects[next(iter(_objects))]
        _objects[key] = built.read_bytes()
        return built

    @abstractmethod
    def build(self, sources: Sequence[Path], flags: Sequence[str]) -> Program | None:
        """In the sources' own folder. None if it is too big to link."""

    @abstractmethod
    def start(self, program: Program) -> Running: ...
