"""The target `avr`: an ATmega328P, with avr-gcc and simavr."""

from wordkiln.codecs.emit import DEFAULT_PREFIX, Library, library_source
from wordkiln.codecs.encoding import Encoding
from wordkiln.codecs.machine import Machine
from wordkiln.targets.avr.boards import BOARDS, CLOCK_HZ, FLASH_BYTES
from wordkiln.targets.avr.measure import measure
from wordkiln.targets.avr.prices import PRICES
from wordkiln.targets.avr.simavr import installed_simavr
from wordkiln.targets.avr.toolchain import toolchain_on_path
from wordkiln.targets.target import Measurement, Target

MAX_TABLE_BYTES = 32_767
TOO_BIG = f"""#ifdef __AVR__
#error "This list needs a 32-bit board: avr-gcc takes no array over {MAX_TABLE_BYTES:,} bytes."
#endif
"""


class Avr(Target):
    def library(self, encoding: Encoding, prefix: str = DEFAULT_PREFIX) -> Library:
        """One that avr-gcc cannot compile is still given, since it suits other chips."""
        return library_source(encoding, prefix, "" if self.compiles(encoding) else TOO_BIG)

    def has_tools(self) -> bool:
        return bool(toolchain_on_path() and installed_simavr())

    def measure(self, library: Library, *, quick: bool = False) -> Measurement | None:
        return measure(library, quick=quick) if self.compiles(library.encoding) else None

    def roomier_boards(self, *, compiles: bool) -> str:
        mega = "an Arduino Mega or " if compiles else ""
        return f"{mega}a 32-bit board, such as an ESP32 or a Pico"


AVR = Avr(
    name="avr",
    chip="ATmega328P",
    flash_bytes=FLASH_BYTES,
    machine=Machine(
        cycles_per_ms=CLOCK_HZ // 1000,
        max_table_bytes=MAX_TABLE_BYTES,
        max_library_ram_bytes=1_280,
        prices=PRICES,
    ),
    boards=BOARDS,
    tools=("avr-gcc", "simavr"),
)
