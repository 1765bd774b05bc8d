"""What a sheet must know of each kind of puzzle.

Words are in lower case as people write them, with their accents, spaces and hyphens. Letters and
tiles are in lower case as they play, so they may hold a language's stand-ins for long letters.
"""

from collections.abc import Sequence
from dataclasses import dataclass

HARDEST = 5

Cell = tuple[int, int]
"""A row and a column, from 0. Column 0 is where a line starts, so in Hebrew it is on the right."""


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    number: int
    difficulty: int | None = None
    """From 1 to `HARDEST`."""


@dataclass(frozen=True, kw_only=True)
class Conundrum(Puzzle):
    scramble: str
    """With a space between its words."""
    answer: str


@dataclass(frozen=True, kw_only=True)
class Pangram(Puzzle):
    letters: str
    """Seven, with the one that must be used first. The others go clockwise from the top left."""
    answers: Sequence[str]
    pangrams: Sequence[str]
    """The answers that use all seven."""
    rare: Sequence[str] = ()
    """Those that nobody is expected to find."""
    shortest: int = 4


@dataclass(frozen=True)
class GridWord:
    word: str
    cells: Sequence[Cell]
    """From its first letter to its last."""
    score: int = 0


@dataclass(frozen=True, kw_only=True)
class WordSearch(Puzzle):
    rows: Sequence[Sequence[str]]
    words: Sequence[GridWord]


@dataclass(frozen=True)
class Tile:
    letters: str
    points: int = 0
    bonus: str = ""
    """As it is typed: 2L, 3L, 2W or 3W."""


@dataclass(frozen=True, kw_only=True)
class WordBoard(Puzzle):
    """A word goes from a tile to any of the eight around it, and uses none twice."""

    rows: Sequence[Sequence[Tile | None]]
    """None is a hole."""
    words: Sequence[GridWord]
    shortest: int
    rare: Sequence[GridWord] = ()
    """Words that are right too, but that nobody is expected to find."""
