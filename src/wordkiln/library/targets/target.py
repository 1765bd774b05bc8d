"""What the rest of wordkiln asks of anything that a word library runs on."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from wordkiln.core.errors import UserError
from wordkiln.library.codecs.catalog import CODECS, Codec
from wordkiln.library.codecs.emit import C_SUFFIXES, DEFAULT_PREFIX, Library, with_notice
from wordkiln.library.codecs.encoding import Cost, Encoding
from wordkiln.library.codecs.machine import Machine
from wordkiln.library.codecs.verify import verify

Fact = tuple[str, str]
"""A line of what `embed` prints: a label, and its text."""


@dataclass(frozen=True)
class Measurement:
    cost: Cost
    every_block: bool
    """If not, the cycles are those of a sample, and a slower call may exist."""


@dataclass(frozen=True, kw_only=True)
class Figures:
    """What a library holds, and what it adds to a program on its target."""

    words: tuple[str, ...] = field(repr=False)
    """As the library numbers them."""
    subsets: Mapping[str, tuple[str, ...]] = field(default_factory=dict, repr=False, hash=False)
    """The words of each, as its own `get` numbers them."""
    codec: str
    flash_bytes: int
    data_bytes: int
    """The part of the flash that is words, index and model."""
    ram_bytes: int
    find_flash_bytes: int
    """What calling `find` adds, and then what the functions for prefixes add to that."""
    prefix_flash_bytes: int
    query_ram_bytes: int
    """What all of those add, with one cursor."""
    slowest_call_ms: float
    """No call takes longer, whatever it is given, unless `slowest_prefix_ms` is greater."""
    slowest_prefix_ms: float
    """The same bound for prefixes. It is the greater only where a warning said so."""
    slowest_measured_ms: float | None
    """The slowest of the calls that were tried in the simulator."""
    size_measured: bool
    """If not, flash and RAM are predictions."""
    time_measured: bool
    """Whether the simulator ran every block, to confirm `slowest_call_ms`."""
    checked: bool
    """Whether every word went through the library's own code."""


@dataclass(frozen=True, kw_only=True)
class Target(ABC):
    """A subclass drives one family's tools. Those of microcontrollers share `ChipTarget`."""

    name: str
    machine: Machine
    """The clock, limits and prices that the encoders go by."""
    codecs: Mapping[str, Codec] = field(default_factory=lambda: CODECS)
    suffixes: tuple[str, str] = C_SUFFIXES
    """The endings of the names of a library's source and header."""
    size_name: str = "flash"
    """What the report calls the thing that a library's size measures."""

    def function_name(self, prefix: str, function: str) -> str:
        """As a program calls it."""
        return f"{prefix}_{function}"

    def clocked(self, megahertz: float) -> Self:
        raise UserError(f"The target {self.name} has no clock to set.")

    def check(self, library: Library) -> None:
        """Try every word on this computer. Raises WrongWordError, or UserError if it cannot."""
        verify(library)

    def linked_bytes(self, sizes: Cost | Figures) -> int:
        """What `auto` and the boards go by: more than `flash_bytes` if a linker drops nothing."""
        return sizes.flash_bytes

    def with_notice(self, library: Library, notice: str) -> Library:
        """With the licences of its words at the head of both files."""
        source, header = (with_notice(text, notice) for text in (library.source, library.header))
        return replace(library, source=source, header=header)

    @abstractmethod
    def library(self, encoding: Encoding, prefix: str = DEFAULT_PREFIX) -> Library: ...

    @abstractmethod
    def has_tools(self) -> bool:
        """Whether `measure` would run without a download."""

    @abstractmethod
    def measure(self, library: Library, *, quick: bool = False) -> Measurement | None:
        """Run it in a simulator. None if it cannot fit the chip; UserError without the tools.

        `quick` makes do with a sample of the blocks, where all would take more than a few seconds.
        """

    @abstractmethod
    def describe(self, figures: Figures) -> Iterator[Fact]:
        """What a library costs, where it fits, and how it was checked."""


def time_text(milliseconds: float) -> str:
    """Rounded up, since it is given as a limit."""
    places = max(1, 1 - math.floor(math.log10(milliseconds)))
    return f"{math.ceil(round(milliseconds * 10**places, 6)) / 10**places:,.{places}f} ms"
