"""The board: tiles row by row, each a letter or a few, and perhaps a bonus."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import NamedTuple, Self

from wordkiln.core.errors import UserError
from wordkiln.words.language import NO_LANGUAGE, Language

SIDE = 4  # of the usual board
TILES = SIDE * SIDE
SIDES = range(2, 7)
MOST_TILES = SIDES[-1] ** 2
LONGEST_TILE = 3
HOLE = ""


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


class Shape(NamedTuple):
    rows: int
    columns: int

    @classmethod
    def parse(cls, text: str) -> Self:
        sides = re.fullmatch(r"\s*([0-9])\s*[x×*]\s*([0-9])\s*", text, re.IGNORECASE)
        if not (sides and (shape := cls(*map(int, sides.groups()))).is_allowed):
            raise UserError(f"'{text}' is not a size. Give rows and columns, from 2x2 to 6x6.")
        return shape

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"

    @property
    def tiles(self) -> int:
        return self.rows * self.columns

    @property
    def is_allowed(self) -> bool:
        return self.rows in SIDES and self.columns in SIDES

    def tile_at(self, place: str) -> int:
        """The number of the tile at `ROW,COLUMN`, which both count from 1."""
        found = re.fullmatch(r"\s*([1-9])\s*,\s*([1-9])\s*", place)
        if not found or int(found[1]) > self.rows or int(found[2]) > self.columns:
            raise UserError(
                f"'{place}' is not a place on a {self} board. Give ROW,COLUMN, such as 2,1."
            )
        return (int(found[1]) - 1) * self.columns + int(found[2]) - 1

    def tile_name(self, tile: int) -> str:
        return f"row {tile // self.columns + 1}, column {tile % self.columns + 1}"


USUAL_SHAPE = Shape(SIDE, SIDE)


@cache
def neighbours(shape: Shape) -> list[list[int]]:
    """For each tile, those that a swipe may go to next."""
    places = [divmod(tile, shape.columns) for tile in range(shape.tiles)]
    return [
        [tile for tile, (y, x) in enumerate(places) if max(abs(y - row), abs(x - column)) == 1]
        for row, column in places
    ]


@dataclass(frozen=True)
class Board:
    """`letters` has each tile's, in lower case, or `HOLE`. `str(board)` is the typed form."""

    letters: Sequence[str]
    bonuses: Sequence[Bonus] = ()
    shape: Shape = USUAL_SHAPE
    language: Language = field(default=NO_LANGUAGE, compare=False, repr=False)  # for its capitals

    def __post_init__(self) -> None:
        object.__setattr__(self, "letters", tuple(self.letters))
        object.__setattr__(self, "bonuses", tuple(self.bonuses) or (Bonus.NONE,) * self.shape.tiles)

    def __str__(self) -> str:
        rows = self.by_rows([self.typed(tile) for tile in range(self.shape.tiles)])
        return ("" if self.shape == USUAL_SHAPE else "/").join(map("".join, rows))

    def typed(self, tile: int) -> str:
        letters = self.language.upper(self.letters[tile])
        return self.bonuses[tile] + (f"[{letters}]" if len(letters) > 1 else letters or ".")

    def faces(self, guessed: Sequence[int] = ()) -> list[str]:
        """What each tile shows, such as `A` or `Qu`, with a question mark if it is a guess."""
        return [
            self.language.upper(letters[:1]) + letters[1:] + ("?" if tile in guessed else "")
            for tile, letters in enumerate(map(self.language.written, self.letters))
        ]

    def by_rows(self, cells: Sequence[str]) -> list[Sequence[str]]:
        columns = self.shape.columns
        return [cells[start : start + columns] for start in range(0, len(cells), columns)]
