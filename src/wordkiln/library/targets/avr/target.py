"""The AVR targets. `avr` itself is the ATmega328P, and the others are named for their chips."""

from collections.abc import Iterator, Mapping

from wordkiln.library.codecs.encoding import Cost
from wordkiln.library.codecs.machine import ChipPrices, Machine
from wordkiln.library.targets.avr import boards
from wordkiln.library.targets.avr.rig import AvrRig
from wordkiln.library.targets.board import BoardFit, DevBoard
from wordkiln.library.targets.chip import ChipTarget
from wordkiln.library.targets.price_list import calibrated
from wordkiln.library.targets.target import Figures

TOO_BIG = """#if defined(__AVR__) && FLASHEND < {data_bytes}
#error "This list takes over {data_bytes:,} bytes of flash. It needs {boards}."
#endif
"""
# The most that reading far flash adds to a decoder.
FAR_CODE_BYTES = 400
# The most that the neural decoder grows by, where it must be C.
PORTABLE_CODE_BYTES = 750

PRICES = calibrated("avr", in_assembly=True, reference_cycles=1_600_000)
FAR_PRICES = calibrated("atmega2560", in_assembly=True, reference_cycles=1_760_000)
NO_MULTIPLIER_PRICES = calibrated("attiny85", in_assembly=False, reference_cycles=8_000_000)


def fits_a_mega(flash_bytes: int) -> bool:
    return flash_bytes + FAR_CODE_BYTES < boards.MEGA.flash_limit


class Avr(ChipTarget):
    def roomier_boards(self, flash_bytes: int) -> str:
        if self.machine.flash_bytes <= flash_bytes < boards.BOARDS["uno"].flash_limit:
            return "an ATmega, such as an Arduino Uno's"
        mega = "an Arduino Mega, where calls are slower, or " if fits_a_mega(flash_bytes) else ""
        return f"{mega}a 32-bit board, such as an ESP32 or a Pico"


class AnyAvr(Avr):
    """The same files build for the other AVRs, so it says how they would fit those too."""

    def on_boards(self, codec: str, sizes: Cost | Figures) -> Iterator[BoardFit]:
        yield from super().on_boards(codec, sizes)
        yield from ATMEGA32U4.on_boards(codec, sizes)
        portable_bytes = PORTABLE_CODE_BYTES if codec == "neural" else 0
        for other, more_bytes in ((ATMEGA2560, FAR_CODE_BYTES), (ATTINY85, portable_bytes)):
            flash_bytes = sizes.flash_bytes + more_bytes
            for name, board in other.boards.items():
                yield BoardFit(name, board, flash_bytes, sizes.ram_bytes, other.name)


def _avr(
    chip: str,
    mcu: boards.Mcu,
    its_boards: Mapping[str, DevBoard],
    *,
    library_ram: int,
    prices: ChipPrices = PRICES,
    clock_hz: int = boards.CLOCK_HZ,
) -> Avr:
    machine = Machine(
        cycles_per_ms=clock_hz // 1000,
        flash_bytes=mcu.flash_bytes,
        max_library_ram_bytes=library_ram,
        c_prices=prices,
    )
    kind, name = (AnyAvr, "avr") if mcu.name == boards.MCU else (Avr, mcu.name)
    return kind(
        name=name, chip=chip, machine=machine, boards=its_boards, rig=AvrRig(mcu), too_big=TOO_BIG
    )


AVR = _avr("ATmega328P", boards.ATMEGA328P, boards.BOARDS, library_ram=1_280)
# A library may take half of the RAM that an Arduboy's screen leaves.
ATMEGA32U4 = _avr("ATmega32U4", boards.ATMEGA32U4, boards.ATMEGA32U4_BOARDS, library_ram=768)
ATMEGA2560 = _avr(
    "ATmega2560", boards.ATMEGA2560, {"mega": boards.MEGA}, library_ram=4_096, prices=FAR_PRICES
)
ATTINY85 = _avr(
    "ATtiny85",
    boards.ATTINY85,
    boards.ATTINY85_BOARDS,
    library_ram=256,
    prices=NO_MULTIPLIER_PRICES,
    clock_hz=8_000_000,
)
