"""What the targets that are microcontrollers share: a clock, boards, and costs in flash."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from wordkiln.core.errors import UserError
from wordkiln.library.codecs.emit import DEFAULT_PREFIX, Library, library_source
from wordkiln.library.codecs.encoding import Cost, Encoding
from wordkiln.library.targets.bench.measure import measure_on
from wordkiln.library.targets.bench.programs import ToolError
from wordkiln.library.targets.bench.rig import Rig
from wordkiln.library.targets.board import BoardFit, DevBoard
from wordkiln.library.targets.target import Fact, Figures, Measurement, Target, time_text

MIN_CLOCK_MHZ, MAX_CLOCK_MHZ = 0.01, 2_000
MAX_UNGUARDED_BYTES = 32_768
"""The flash of an Uno, and all that a Game Boy sees at once."""


@dataclass(frozen=True, kw_only=True)
class ChipTarget(Target):
    chip: str
    """The chip's name in messages."""
    boards: Mapping[str, DevBoard]
    rig: Rig = field(compare=False)
    article: str = "an"
    roomier: str = ""
    """What to suggest for a library that fits none of `boards`."""
    too_big: str = ""
    """C that stops a build for too small a chip. It is a format, of `data_bytes` and `boards`."""

    @property
    def tools(self) -> tuple[str, str]:
        """The compiler and the simulator, as messages name them."""
        return self.rig.programs.prefix + self.rig.programs.compiler, self.rig.simulator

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

    def linked_bytes(self, sizes: Cost | Figures) -> int:
        queries = sizes.find_flash_bytes + sizes.prefix_flash_bytes
        return sizes.flash_bytes + (queries if self.rig.basic_flags else 0)

    def library(self, encoding: Encoding, prefix: str = DEFAULT_PREFIX) -> Library:
        """One that is too big for this chip is still given, since it suits others."""
        if encoding.data_bytes <= MAX_UNGUARDED_BYTES:
            return library_source(encoding, prefix)
        roomier = self.roomier_boards(encoding.predicted.flash_bytes)
        guard = self.too_big.format(data_bytes=encoding.data_bytes, boards=roomier)
        return library_source(encoding, prefix, guard)

    def has_tools(self) -> bool:
        return bool(self.rig.programs.on_path()) and self.rig.has_simulator()

    def measure(self, library: Library, *, quick: bool = False) -> Measurement | None:
        try:
            return measure_on(self.rig, library, quick=quick, queries=True)
        except ToolError as error:
            raise UserError(
                f"{self.tools[0]} could not build it. It said:\n{str(error)[-2000:].strip()}"
            ) from None

    def describe(self, figures: Figures) -> Iterator[Fact]:
        how = "measured" if figures.size_measured else "predicted"
        bits = 8 * figures.data_bytes / len(figures.words)
        data = f"{figures.data_bytes:,} B of data, {bits:.1f} bits a word"
        # With subsets, which need `find`, there is nothing to leave out.
        flags = "".join(f", with {x}" for x in self.rig.basic_flags if figures.find_flash_bytes)
        yield "Flash", f"{figures.flash_bytes:,} B ({how}){flags}: the decoder and {data}"
        yield "RAM", f"{figures.ram_bytes:,} B ({how}), stack included"
        if figures.find_flash_bytes and not self.rig.basic_flags:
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
        elif not self.has_tools():
            yield "Not simulated", f"that needs {' and '.join(self.tools)}"
        fits = list(self.on_boards(figures.codec, figures))
        yield from ((f"Board {fit.name}", fit.verdict) for fit in fits)
        if not any(fit.fits for fit in fits if fit.name in self.boards):
            yield "Needs", self.roomier_boards(self.linked_bytes(figures))
        if figures.checked:
            yield "Checked", "every word, through the compiled C"
        else:
            yield "Not checked", "the C could not be built and run here"

    def on_boards(self, codec: str, sizes: Cost | Figures) -> Iterator[BoardFit]:
        for name, board in self.boards.items():
            yield BoardFit(name, board, self.linked_bytes(sizes), sizes.ram_bytes)

    def roomier_boards(self, flash_bytes: int) -> str:
        return self.roomier
