"""A board that a chip comes on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DevBoard:
    title: str
    flash_limit: int
    """What its bootloader leaves for a program."""
    ram_limit: int

    def holds(self, flash_bytes: int, ram_bytes: int) -> bool:
        return flash_bytes < self.flash_limit and ram_bytes < self.ram_limit

    def verdict(self, flash_bytes: int, ram_bytes: int) -> str:
        room = self.flash_limit - flash_bytes
        if self.holds(flash_bytes, ram_bytes):
            return f"fits, with {room:,} B for your code"
        over = f"{-room:,} B of flash" if room <= 0 else f"{ram_bytes - self.ram_limit:,} B of RAM"
        return f"does not fit: {over} over"
