"""The target `cortex-m0`. Larger 32-bit cores take fewer cycles, so it is safe for them too."""

from wordkiln.library.codecs.machine import Machine, Step
from wordkiln.library.targets.avr.prices import PRICES as AVR
from wordkiln.library.targets.board import DevBoard
from wordkiln.library.targets.chip import ChipTarget
from wordkiln.library.targets.cortex_m.rig import FLASH_BYTES, RAM_BYTES, CortexRig
from wordkiln.library.targets.scaling import Rates, portable, scaled

KB = 1_024

# docs/internals/costs.md says how these prices were found.
_RATES = Rates(cycles=1.1, code=0.6, stack=3.2)
# The core cannot divide, so an index brings in a routine for that.
_DIVISION_BYTES = 280

PRICES = scaled(
    AVR,
    _RATES,
    index=scaled(AVR.index, _RATES, wide_index_code_bytes=0, scan_code_bytes=_DIVISION_BYTES + 100),
    raw=scaled(AVR.raw, _RATES, code_bytes=156, index_code_bytes=_DIVISION_BYTES + 130),
    delta_reversed=scaled(
        AVR.delta_reversed,
        _RATES,
        code_bytes=372,
        index_code_bytes=_DIVISION_BYTES + 90,
        convert_bit_cycles=22,
    ),
    front_coded=scaled(
        AVR.front_coded,
        _RATES._replace(cycles=1.0),
        code_bytes=346,
        index_code_bytes=_DIVISION_BYTES + 100,
    ),
    neural=portable(
        AVR.neural,
        Rates(cycles=2, code=1.37, stack=4.8),
        prefix_code_bytes=310,
        endings=scaled(AVR.neural.endings, Rates(cycles=1.5, code=0.8, stack=2)),
        steps={
            Step.START: 450,
            Step.BIT: 24,
            Step.DECISION: 53,
            Step.OUTPUT_GROUP: 84,
            Step.HIDDEN_GROUP: 132,
            Step.ROW: 29,
            Step.CANDIDATE: 24,
            Step.RESTART: 6,
            Step.CHOSEN: 50,
            Step.COMMONER_LETTER: 11,
            Step.CHILD: 56,
            Step.INPUT: 6,
            Step.ZERO_UNIT: 2,
            Step.ACTIVE_UNIT: 7,
            Step.FLAG: 28,
            Step.LEAVE: 24,
            Step.WORD: 18,
        },
        reference_cycles=1_800_000,
    ),
    subsets=scaled(AVR.subsets, _RATES._replace(code=0.9)),
    pages=scaled(AVR.pages, _RATES._replace(cycles=0.7)),
)

CORTEX_M0 = ChipTarget(
    name="cortex-m0",
    chip="Cortex-M0",
    article="a",
    machine=Machine(
        cycles_per_ms=48_000, flash_bytes=FLASH_BYTES, max_library_ram_bytes=3 * KB, c_prices=PRICES
    ),
    boards={
        "pico": DevBoard("Raspberry Pi Pico", FLASH_BYTES - 256, RAM_BYTES),
        "samd21": DevBoard("SAMD21G18, with its bootloader", (256 - 8) * KB, 32 * KB),
        "stm32f072": DevBoard("STM32F072RB", 128 * KB, 16 * KB),
        "stm32f030": DevBoard("STM32F030F4", 16 * KB, 4 * KB),
    },
    roomier="a board with more than 2 MB of flash, such as an ESP32 or a Pico 2",
    rig=CortexRig(),
)
