"""The target `gameboy`. Its cycles are those of the 4.19 MHz clock, four to a machine cycle."""

from wordkiln.library.codecs.machine import Machine
from wordkiln.library.targets.board import DevBoard
from wordkiln.library.targets.chip import ChipTarget
from wordkiln.library.targets.gameboy.rig import BANK_BYTES, RAM_BYTES, ROM_BYTES, GameBoyRig
from wordkiln.library.targets.price_list import calibrated

VECTORS_AND_HEADER_BYTES = 0x200
# SDCC would link a library that is too big without a word, and it would read video RAM.
TOO_BIG = """#ifdef __SDCC_sm83
#error "This list takes over {data_bytes:,} bytes, and a Game Boy sees only 32 KB of ROM at once."
#endif
"""
PRICES = calibrated("gameboy", in_assembly=False, reference_cycles=140_000_000)

GAME_BOY = ChipTarget(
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
    roomier="to be cut into lists of a bank each, and each given its own --prefix",
    too_big=TOO_BIG,
    rig=GameBoyRig(),
)
