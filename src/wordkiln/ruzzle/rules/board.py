"""The board: sixteen tiles, row by row, each a letter and perhaps a bonus."""

from dataclasses import dataclass
from enum import StrEnum

SIDE = 4
TILES = SIDE * SIDE


class Bonus(StrEnum):
    """The value is the typed form."""

    NONE = ""
    DL = "2L"
    TL = "3L"
    DW = "2W"
    TW = "3W"

    @property
    def letter_factor(self) -> int:
        return int(self[0]) if self.endswith("L") else 1

    @property
    def word_factor(self) -> int:
        return int(self[0]) if self.endswith("W") else 1


@dataclass(frozen=True)
class Board:
    """`letters` are lower case. `str(board)` is the typed form, such as `2WSL2WANU3LE...`."""

    letters: str
    bonuses: tuple[Bonus, ...] = (Bonus.NONE,) * TILES

    def __str__(self) -> str:
        tiles = zip(self.bonuses, self.letters, strict=True)
        return "".join(bonus + capital(letter) for bonus, letter in tiles)


def capital(letter: str) -> str:
    """The letter as its tile shows it. One with no capital of its own, like ß, stays as it is."""
    upper = letter.upper()
    return upper if upper.lower() == letter else letter


def tile_name(tile: int) -> str:
    return f"row {tile // SIDE + 1}, column {tile % SIDE + 1}"
