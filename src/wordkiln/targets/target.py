"""What the rest of wordkiln asks of anything that a word library runs on."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from wordkiln.codecs.emit import DEFAULT_PREFIX, Library, library_source
from wordkiln.codecs.encoding import Cost, Encoding
from wordkiln.codecs.machine import Machine
from wordkiln.codecs.verify import verify
from wordkiln.targets.board import DevBoard


@dataclass(frozen=True)
class Measurement:
    cost: Cost
    every_block: bool
    """If not, the cycles are those of a sample, and a slower call may exist."""


@dataclass(frozen=True, kw_only=True)
class Target(ABC):
    """A subclass drives one family's tools, and each of its instances is a chip."""

    name: str
    chip: str
    """As messages name it."""
    machine: Machine
    """The clock, limits and prices that the encoders go by."""
    boards: Mapping[str, DevBoard]
    tools: tuple[str, ...]
    """What `measure` needs, as messages name them."""

    @property
    def flash_bytes(self) -> int:
        return self.machine.flash_bytes

    def library(self, encoding: Encoding, prefix: str = DEFAULT_PREFIX) -> Library:
        return library_source(encoding, prefix)

    def check(self, library: Library) -> None:
        """Try every word on this computer. Raises WrongWordError, or UserError if it cannot."""
        verify(library)

    @abstractmethod
    def has_tools(self) -> bool:
        """Whether `measure` would run without a download."""

    @abstractmethod
    def measure(self, library: Library, *, quick: bool = False) -> Measurement | None:
        """Run it in a simulator. None if it cannot fit the chip; UserError without the tools.

        `quick` makes do with a sample of the blocks, where all would take more than a few seconds.
        """

    @abstractmethod
    def roomier_boards(self, flash_bytes: int) -> str:
        """What to suggest for a library that fits none of `boards`."""
