"""What the targets that are microcontrollers share: a clock, boards, and costs in flash."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Self

from wordkiln.core.errors import UserError
from wordkiln.targets.board import DevBoard
from wordkiln.targets.target import Fact, Figures, Target, time_text

MIN_CLOCK_MHZ, MAX_CLOCK_MHZ = 0.01, 2_000


@dataclass(frozen=True, kw_only=True)
class ChipTarget(Target):
    boards: Mapping[str, DevBoard]
    article: str = "an"

    @property
    def at_its_clock(self) -> str:
        return f"{self.article} {self.chip} at {self.machine.cycles_per_ms / 1000:g} MHz"

    def clocked(self, megahertz: float) -> Self:
        if not MIN_CLOCK_MHZ <= megahertz <= MAX_CLOCK_MHZ:
            raise UserError(
                f"The clock is {megahertz:,} MHz. Give it in megahertz, from {MIN_CLOCK_MHZ} to "
                f"{MAX_CLOCK_MHZ:,}, such as 8 or 133."
            )
        return replace(self, machine=replace(self.machine, cycles_per_ms=round(1000 * megahertz)))

    def describe(self, figures: Figures) -> Iterator[Fact]:
        how = "measured" if figures.size_measured else "predicted"
        bits = 8 * figures.data_bytes / len(figures.words)
        data = f"{figures.data_bytes:,} B of data, {bits:.1f} bits a word"
        yield "Flash", f"{figures.flash_bytes:,} B ({how}): the decoder and {data}"
        yield "RAM", f"{figures.ram_bytes:,} B ({how}), stack included"
        if figures.find_flash_bytes:
            yield "With find", f"{figures.find_flash_bytes:,} B more of flash"
        flash_bytes = figures.find_flash_bytes + figures.prefix_flash_bytes
        more = f"{flash_bytes:,} B more of flash, and {figures.query_ram_bytes:,} B more of RAM"
        yield "With all calls", f"{more} with one cursor"
        bound = time_text(figures.slowest_call_ms)
        yield "Slowest call", f"{bound} (predicted) for any string, on {self.at_its_clock}"
        if figures.slowest_prefix_ms > figures.slowest_call_ms:
            yield "But a prefix", f"{time_text(figures.slowest_prefix_ms)} (predicted)"
        if figures.slowest_measured_ms is not None:
            yield "Slowest tried", f"{time_text(figures.slowest_measured_ms)} (measured)"
        yield from self.describe_fit(figures)
        if figures.checked:
            yield "Checked", "every word, through the compiled C"
        else:
            yield "Not checked", "the C could not be built and run here"

    def describe_fit(self, figures: Figures) -> Iterator[Fact]:
        sizes = figures.flash_bytes, figures.ram_bytes
        for name, board in self.boards.items():
            yield f"Board {name}", board.verdict(*sizes)
        if not any(board.holds(*sizes) for board in self.boards.values()):
            yield "Needs", self.roomier_boards(figures.flash_bytes)

    @abstractmethod
    def roomier_boards(self, flash_bytes: int) -> str:
        """What to suggest for a library that fits none of `boards`."""
