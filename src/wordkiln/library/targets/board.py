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


@dataclass(frozen=True)
class BoardFit:
    """What a library would take of one board."""

    name: str
    board: DevBoard
    flash_bytes: int
    ram_bytes: int
    own_target: str = ""
    """The target whose library would be quicker on this board, if there is one."""

    @property
    def fits(self) -> bool:
        return self.board.holds(self.flash_bytes, self.ram_bytes)

    @property
    def verdict(self) -> str:
        slower = f"; slower, unless made with --target {self.own_target}"
        advice = slower if self.fits and self.own_target else ""
        return self.board.verdict(self.flash_bytes, self.ram_bytes) + advice
