"""The AVR chips, their boards, and how much each leaves for a program."""

from dataclasses import dataclass

from wordkiln.library.targets.board import DevBoard

MCU = "atmega328p"
CLOCK_HZ = 16_000_000
FLASH_BYTES = 32_768
RAM_BYTES = 2_048


@dataclass(frozen=True)
class Mcu:
    name: str
    flash_bytes: int
    ram: range
    return_address_bytes: int


ATMEGA328P = Mcu(MCU, FLASH_BYTES, range(0x100, 0x100 + RAM_BYTES), 2)
ATMEGA2560 = Mcu("atmega2560", 262_144, range(0x200, 0x2200), 3)
ATMEGA32U4 = Mcu("atmega32u4", 32_768, range(0x100, 0xB00), 2)
ATTINY85 = Mcu("attiny85", 8_192, range(0x60, 0x260), 2)

# A bootloader takes the end of the flash.
BOARDS = {
    "uno": DevBoard("Arduino Uno", FLASH_BYTES - 512, RAM_BYTES),
    "nano": DevBoard("Arduino Nano", FLASH_BYTES - 2_048, RAM_BYTES),
    "pro_mini": DevBoard("Arduino Pro Mini (16 MHz)", FLASH_BYTES - 2_048, RAM_BYTES),
    "bare": DevBoard("bare ATmega328P", FLASH_BYTES, RAM_BYTES),
}
MEGA = DevBoard("Arduino Mega", ATMEGA2560.flash_bytes - 8_192, len(ATMEGA2560.ram))
ATMEGA32U4_BOARDS = {
    "leonardo": DevBoard("Arduino Leonardo", 28_672, len(ATMEGA32U4.ram)),
    "arduboy": DevBoard("Arduboy", 28_672, len(ATMEGA32U4.ram) - 1_024),  # less its screen's buffer
}
ATTINY85_BOARDS = {
    "attiny85": DevBoard("bare ATtiny85", ATTINY85.flash_bytes, len(ATTINY85.ram)),
    "digispark": DevBoard("Digispark", 6_012, len(ATTINY85.ram)),
}
