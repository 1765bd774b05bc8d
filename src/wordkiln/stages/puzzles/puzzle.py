"""A finished puzzle, and how its letters are written."""

import re
from dataclasses import dataclass, field
from typing import Any

from wordkiln.core.errors import UserError
from wordkiln.words.language import Language

EASIEST, HARDEST = 1, 5


class ExhaustedError(UserError):
    """A maker can give no more puzzles. The message says why, and what would help."""


@dataclass(frozen=True)
class Place:
    """Where a word starts in a grid, counted from 0, and which way it runs."""

    word: str
    row: int
    column: int
    direction: str


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """The table of puzzles says what each field means."""

    number: int = 0
    kind: str = ""
    language: str | None = None
    puzzle: str
    answers: list[str]
    difficulty: int
    pangrams: list[str] = field(default_factory=list)
    rare: list[str] = field(default_factory=list)
    shortest: int | None = None
    places: list[Place] = field(default_factory=list)

    def row(self) -> dict[str, Any]:
        """As the table has it."""
        return {name: value for name, value in vars(self).items() if name != "places"} | {
            "starts": [[place.row, place.column] for place in self.places],
            "directions": [place.direction for place in self.places],
        }


def difficulty_of(points: float) -> int:
    return max(EASIEST, min(HARDEST, int(points + 0.5)))


def written_tiles(tiles: str, language: Language) -> str:
    """A letter of several characters goes in brackets, to tell Welsh [ll] from l beside l."""
    for letter, stand_in in language.long_letters.items():
        tiles = tiles.replace(stand_in, f"[{letter}]")
    return tiles


def read_tiles(text: str, language: Language) -> str:
    return re.sub(r"\[(.+?)\]", lambda found: language.long_letters[found[1]], text)
