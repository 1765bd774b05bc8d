"""The AVR targets. `avr` itself is the ATmega328P, and the others are named for their chips."""

from collections.abc import Iterator
from dataclasses import dataclass

from wordkiln.codecs.emit import DEFAULT_PREFIX, Library, library_source
from wordkiln.codecs.encoding import Encoding
from wordkiln.codecs.machine import Machine
from wordkiln.targets.avr import boards
from wordkiln.targets.avr.measure import AvrRig
from wordkiln.targets.avr.other_prices import FAR_PRICES, NO_MULTIPLIER_PRICES
from wordkiln.targets.avr.prices import PRICES
from wordkiln.targets.chip import ChipTarget
from wordkiln.targets.target import Fact, Figures

TOO_BIG = """#if defined(__AVR__) && FLASHEND < {data_bytes}
#error "This list takes over {data_bytes:,} bytes of flash. It needs {boards}."
#endif
"""
TOOLS = ("avr-gcc", "simavr")
# The most that reading far flash adds to a decoder.
FAR_CODE_BYTES = 400
# The most that the neural decoder grows by, where it must be C.
PORTABLE_CODE_BYTES = 750


def fits_a_mega(flash_bytes: int) -> bool:
    return flash_bytes + FAR_CODE_BYTES < boards.MEGA.flash_limit


class Avr(ChipTarget):
    def library(self, encoding: Encoding, prefix: str = DEFAULT_PREFIX) -> Library:
        """One that is too big for this chip is still given, since it suits others."""
        if encoding.data_bytes <= boards.FLASH_BYTES:
            return library_source(encoding, prefix)
        roomier = _beyond_32_kb(encoding.predicted.flash_bytes)
        guard = TOO_BIG.format(data_bytes=encoding.data_bytes, boards=roomier)
        return library_source(encoding, prefix, guard)

    def roomier_boards(self, flash_bytes: int) -> str:
        if self.flash_bytes <= flash_bytes < boards.BOARDS["uno"].flash_limit:
            return "an ATmega, such as an Arduino Uno's"
        return _beyond_32_kb(flash_bytes)


def _beyond_32_kb(flash_bytes: int) -> str:
    mega = "an Arduino Mega, where calls are slower, or " if fits_a_mega(flash_bytes) else ""
    return f"{mega}a 32-bit board, such as an ESP32 or a Pico"


@dataclass(frozen=True, kw_only=True)
class AnyAvr(Avr):
    """The same files build for the other AVRs, so it says how they would fit those too."""

    def describe_boards(self, figures: Figures) -> Iterator[Fact]:
        yield from super().describe_boards(figures)
        yield from ATMEGA32U4.describe_boards(figures)
        portable_bytes = PORTABLE_CODE_BYTES * (figures.codec == "neural")
        for other, more_bytes in ((ATMEGA2560, FAR_CODE_BYTES), (ATTINY85, portable_bytes)):
            sizes = figures.flash_bytes + more_bytes, figures.ram_bytes
            for name, board in other.boards.items():
                advice = f"; slower, unless made with --target {other.name}" * board.holds(*sizes)
                yield f"Board {name}", board.verdict(*sizes) + advice


AVR = AnyAvr(
    name="avr",
    chip="ATmega328P",
    machine=Machine(
        cycles_per_ms=boards.CLOCK_HZ // 1000,
        flash_bytes=boards.FLASH_BYTES,
        max_library_ram_bytes=1_280,
        prices=PRICES,
    ),
    boards=boards.BOARDS,
    rig=AvrRig(boards.ATMEGA328P),
    tools=TOOLS,
)
ATMEGA32U4 = Avr(
    name="atmega32u4",
    chip="ATmega32U4",
    machine=Machine(
        cycles_per_ms=16_000,
        flash_bytes=boards.ATMEGA32U4.flash_bytes,
        max_library_ram_bytes=768,  # half of what an Arduboy's screen leaves
        prices=PRICES,
    ),
    boards=boards.ATMEGA32U4_BOARDS,
    rig=AvrRig(boards.ATMEGA32U4),
    tools=TOOLS,
)
ATMEGA2560 = Avr(
    name="atmega2560",
    chip="ATmega2560",
    machine=Machine(
        cycles_per_ms=16_000,
        flash_bytes=boards.ATMEGA2560.flash_bytes,
        max_library_ram_bytes=4_096,
        prices=FAR_PRICES,
    ),
    boards={"mega": boards.MEGA},
    rig=AvrRig(boards.ATMEGA2560),
    tools=TOOLS,
)
ATTINY85 = Avr(
    name="attiny85",
    chip="ATtiny85",
    machine=Machine(
        cycles_per_ms=8_000,
        flash_bytes=boards.ATTINY85.flash_bytes,
        max_library_ram_bytes=256,
        prices=NO_MULTIPLIER_PRICES,
    ),
    boards=boards.ATTINY85_BOARDS,
    rig=AvrRig(boards.ATTINY85),
    tools=TOOLS,
)
