"""The target `avr`: an ATmega328P, with avr-gcc and simavr."""

from wordkiln.codecs.emit import DEFAULT_PREFIX, Library, library_source
from wordkiln.codecs.encoding import Encoding
from wordkiln.codecs.machine import Machine
from wordkiln.targets.avr.boards import BOARDS, CLOCK_HZ, FLASH_BYTES, MEGA
from wordkiln.targets.avr.measure import measure
from wordkiln.targets.avr.prices import PRICES
from wordkiln.targets.avr.simavr import installed_simavr
from wordkiln.targets.avr.toolchain import toolchain_on_path
from wordkiln.targets.chip import ChipTarget
from wordkiln.targets.target import Measurement

TOO_BIG = """#if defined(__AVR__) && FLASHEND < {data_bytes}
#error "This list takes over {data_bytes:,} bytes of flash. It needs {boards}."
#endif
"""
# The most that reading far flash adds to a decoder.
FAR_CODE_BYTES = 400


def fits_a_mega(flash_bytes: int) -> bool:
    return flash_bytes + FAR_CODE_BYTES < MEGA.flash_limit


class Avr(ChipTarget):
    def library(self, encoding: Encoding, prefix: str = DEFAULT_PREFIX) -> Library:
        """One that is too big for this chip is still given, since it suits others."""
        if encoding.data_bytes <= self.flash_bytes:
            return library_source(encoding, prefix)
        boards = self.roomier_boards(encoding.predicted.flash_bytes)
        guard = TOO_BIG.format(data_bytes=encoding.data_bytes, boards=boards)
        return library_source(encoding, prefix, guard)

    def has_tools(self) -> bool:
        return bool(toolchain_on_path() and installed_simavr())

    def measure(self, library: Library, *, quick: bool = False) -> Measurement | None:
        return measure(library, quick=quick, queries=True)

    def roomier_boards(self, flash_bytes: int) -> str:
        mega = "an Arduino Mega, where calls are slower, or " if fits_a_mega(flash_bytes) else ""
        return f"{mega}a 32-bit board, such as an ESP32 or a Pico"


AVR = Avr(
    name="avr",
    chip="ATmega328P",
    machine=Machine(
        cycles_per_ms=CLOCK_HZ // 1000,
        flash_bytes=FLASH_BYTES,
        max_library_ram_bytes=1_280,
        prices=PRICES,
    ),
    boards=BOARDS,
    tools=("avr-gcc", "simavr"),
)
