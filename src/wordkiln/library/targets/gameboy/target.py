"""The target `gameboy`. Its cycles are those of the 4.19 MHz clock, four to a machine cycle."""

from wordkiln.library.codecs.machine import Machine, Step
from wordkiln.library.targets.avr.prices import PRICES as AVR
from wordkiln.library.targets.board import DevBoard
from wordkiln.library.targets.chip import ChipTarget
from wordkiln.library.targets.gameboy.rig import BANK_BYTES, RAM_BYTES, ROM_BYTES, GameBoyRig
from wordkiln.library.targets.scaling import Rates, portable, scaled

VECTORS_AND_HEADER_BYTES = 0x200
# SDCC would link a library that is too big without a word, and it would read video RAM.
TOO_BIG = """#ifdef __SDCC_sm83
#error "This list takes over {data_bytes:,} bytes, and a Game Boy sees only 32 KB of ROM at once."
#endif
"""

# docs/internals/costs.md says how these prices were found.
_RATES = Rates(cycles=24, code=1.55, stack=1.8)

PRICES = scaled(
    AVR,
    _RATES,
    # Shifting a letter of four bytes is far slower than the rest.
    letter_table={
        1: scaled(AVR.letter_table[1], _RATES),
        2: scaled(AVR.letter_table[2], _RATES._replace(cycles=28)),
        4: scaled(
            AVR.letter_table[4], _RATES._replace(code=1.7), write_cycles=5_000, read_cycles=3_600
        ),
    },
    index=scaled(AVR.index, _RATES, mixed_length_code_bytes=20, scan_code_bytes=260),
    raw=scaled(AVR.raw, _RATES, code_bytes=426, index_code_bytes=285, stack_bytes=20),
    delta_reversed=scaled(
        AVR.delta_reversed,
        _RATES._replace(cycles=13.5),
        code_bytes=657,
        index_code_bytes=283,
        convert_bit_cycles=260,
    ),
    front_coded=scaled(
        AVR.front_coded,
        _RATES._replace(cycles=19.5),
        code_bytes=620,
        # These are for the assembly that reads a value, and the C that calls it.
        value_cycles=640,
        feature_cycles=110,
        bit_cycles=88,
        word_cycles=720,
        index_code_bytes=295,
        multiply_cycles=120,
    ),
    neural=portable(
        AVR.neural,
        Rates(cycles=40, code=3.35, stack=2.7),
        find_code_bytes=150,
        prefix_code_bytes=500,
        bisect_code_bytes=230,
        query_stack_bytes=90,
        endings=scaled(AVR.neural.endings, Rates(cycles=40, code=1.1, stack=2.2)),
        steps={
            Step.START: 9_000,
            Step.BIT: 720,
            Step.DECISION: 2_400,
            Step.OUTPUT_GROUP: 1_600,
            Step.HIDDEN_GROUP: 2_300,
            Step.ROW: 3_600,
            Step.CANDIDATE: 480,
            Step.RESTART: 50,
            Step.CHOSEN: 950,
            Step.COMMONER_LETTER: 160,
            Step.CHILD: 1_300,
            Step.INPUT: 320,
            Step.ZERO_UNIT: 20,
            Step.ACTIVE_UNIT: 220,
            Step.FLAG: 520,
            Step.LEAVE: 520,
            Step.WORD: 320,
        },
        reference_cycles=140_000_000,
    ),
)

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
