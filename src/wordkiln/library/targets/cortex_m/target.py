"""The target `cortex-m0`. Larger 32-bit cores take fewer cycles, so it is safe for them too."""

from wordkiln.library.codecs.machine import Machine
from wordkiln.library.targets.board import DevBoard
from wordkiln.library.targets.chip import ChipTarget
from wordkiln.library.targets.cortex_m.prices import PRICES
from wordkiln.library.targets.cortex_m.rig import FLASH_BYTES, RAM_BYTES, CortexRig

KB = 1_024


class CortexM(ChipTarget):
    def roomier_boards(self, flash_bytes: int) -> str:
        return "a board with more than 2 MB of flash, such as an ESP32 or a Pico 2"


CORTEX_M0 = CortexM(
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
    rig=CortexRig(),
    tools=("arm-none-eabi-gcc", "unicorn"),
)
