"""The target `gameboy`. Its cycles are those of the 4.19 MHz clock, four to a machine cycle."""

from wordkiln.library.codecs.emit import DEFAULT_PREFIX, Library, library_source
from wordkiln.library.codecs.encoding import Encoding
from wordkiln.library.codecs.machine import Machine
from wordkiln.library.targets.board import DevBoard
from wordkiln.library.targets.chip import ChipTarget
from wordkiln.library.targets.gameboy.prices import PRICES
from wordkiln.library.targets.gameboy.rig import BANK_BYTES, RAM_BYTES, ROM_BYTES, GameBoyRig

VECTORS_AND_HEADER_BYTES = 0x200
TOO_BIG = """#ifdef __SDCC_sm83
#error "This list takes over {data_bytes:,} bytes, and a Game Boy sees only 32 KB of ROM at once."
#endif
"""


class GameBoy(ChipTarget):
    def library(self, encoding: Encoding, prefix: str = DEFAULT_PREFIX) -> Library:
        """SDCC would link one that is too big without a word, and it would read video RAM."""
        too_big = TOO_BIG.format(data_bytes=encoding.data_bytes)
        return library_source(encoding, prefix, too_big * (encoding.data_bytes > ROM_BYTES))

    def roomier_boards(self, flash_bytes: int) -> str:
        return "to be cut into lists of a bank each, and each given its own --prefix"


GAME_BOY = GameBoy(
    name="gameboy",
    chip="Game Boy",
    article="a",
    machine=Machine(
        cycles_per_ms=4_194, flash_bytes=ROM_BYTES, max_library_ram_bytes=2_048, c_prices=PRICES
    ),
    boards={
        "rom_only": DevBoard(
            "A cartridge with no mapper", ROM_BYTES - VECTORS_AND_HEADER_BYTES, RAM_BYTES
        ),
        "one_bank": DevBoard("One bank of a larger cartridge", BANK_BYTES, RAM_BYTES),
    },
    rig=GameBoyRig(),
    tools=("sdcc", "pyboy"),
)
