"""A board that a chip comes on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DevBoard:
    title: str
    flash_limit: int
    """What its bootloader leaves for a program."""
    ram_limit: int
