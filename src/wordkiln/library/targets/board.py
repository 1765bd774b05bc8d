"""A board that a chip comes on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DevBoard:
    title: str
    flash_limit: int
    """What its bootloader leaves for a program."""
    ram_limit: int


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
        return self.flash_bytes < self.board.flash_limit and self.ram_bytes < self.board.ram_limit

    @property
    def verdict(self) -> str:
        room = self.board.flash_limit - self.flash_bytes
        if self.fits:
            slower = f"; slower, unless made with --target {self.own_target}"
            return f"fits, with {room:,} B for your code{slower if self.own_target else ''}"
        if room <= 0:
            return f"does not fit: {-room:,} B of flash over"
        return f"does not fit: {self.ram_bytes - self.board.ram_limit:,} B of RAM over"
