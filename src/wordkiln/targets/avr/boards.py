"""The ATmega328P boards, and how much each leaves for a program."""

from wordkiln.targets.board import DevBoard

MCU = "atmega328p"
CLOCK_HZ = 16_000_000
FLASH_BYTES = 32_768
RAM_BYTES = 2_048
EEPROM_BYTES = 1_024

# A bootloader takes the end of the flash.
BOARDS = {
    "uno": DevBoard("Arduino Uno", FLASH_BYTES - 512, RAM_BYTES),
    "nano": DevBoard("Arduino Nano", FLASH_BYTES - 2_048, RAM_BYTES),
    "pro_mini": DevBoard("Arduino Pro Mini (16 MHz)", FLASH_BYTES - 2_048, RAM_BYTES),
    "bare": DevBoard("bare ATmega328P", FLASH_BYTES, RAM_BYTES),
}
