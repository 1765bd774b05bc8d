"""The ATmega328P boards, and how much each leaves for a program."""

from dataclasses import dataclass

MCU = "atmega328p"
CLOCK_HZ = 16_000_000
FLASH_BYTES = 32_768
RAM_BYTES = 2_048
EEPROM_BYTES = 1_024


@dataclass(frozen=True)
class DevBoard:
    title: str
    bootloader_bytes: int

    @property
    def flash_limit(self) -> int:
        return FLASH_BYTES - self.bootloader_bytes


BOARDS = {
    "uno": DevBoard("Arduino Uno", 512),
    "nano": DevBoard("Arduino Nano", 2_048),
    "pro_mini": DevBoard("Arduino Pro Mini (16 MHz)", 2_048),
    "bare": DevBoard("bare ATmega328P", 0),
}
