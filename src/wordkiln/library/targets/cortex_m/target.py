"""The target `cortex-m0`. Larger 32-bit cores take fewer cycles, so it is safe for them too."""

from wordkiln.library.codecs.machine import Machine
from wordkiln.library.targets.board import DevBoard
from wordkiln.library.targets.chip import ChipTarget
from wordkiln.library.targets.cortex_m.rig import FLASH_BYTES, RAM_BYTES, CortexRig
from wordkiln.library.targets.price_list import calibrated

KB = 1_024
PRICES = calibrated("cortex-m0", in_assembly=False, reference_cycles=1_800_000)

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
