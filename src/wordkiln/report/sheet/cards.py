"""Each kind of puzzle as a card: rows of tiles, and the answers that they spell.

The page and its script work on cards, so that the four kinds share their markup and their play.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from wordkiln.report.sheet.puzzles import (
    Cell,
    Conundrum,
    GridWord,
    Pangram,
    Puzzle,
    Tile,
    WordBoard,
    WordSearch,
)
from wordkiln.words.language import Language

WIDEST_COLUMN = 14  # ems: a longer phrase takes two lines


@dataclass(frozen=True)
class Answer:
    word: str
    cells: Sequence[Cell] = ()
    score: int = 0
    is_pangram: bool = False
    is_extra: bool = False

    @property
    def width(self) -> float:
        """In ems, about, in capitals and with a box or a score beside it."""
        return 0.7 * len(self.word) + 2

    @property
    def bearing(self) -> int:
        """From its first cell to its last, in degrees clockwise from the way that text runs."""
        (top, start), (bottom, end) = self.cells[0], self.cells[-1]
        return round(math.degrees(math.atan2(bottom - top, end - start))) % 360


@dataclass(frozen=True)
class Card:
    kind: str
    """It names the kind's texts, markup, style and rules of play."""
    puzzle: Puzzle
    rows: Sequence[Sequence[Tile | None]]
    answers: Sequence[Answer]
    shortest: int = 0

    @property
    def columns(self) -> int:
        return max(map(len, self.rows))

    @property
    def column_width(self) -> float:
        """In ems, for a list of the answers."""
        return min(max((answer.width for answer in self.answers), default=1), WIDEST_COLUMN)

    @property
    def tiles(self) -> list[Tile]:
        return [tile for row in self.rows for tile in row if tile]

    @property
    def used_cells(self) -> set[Cell]:
        return {(row, column) for answer in self.answers for row, column in answer.cells}

    @property
    def wanted(self) -> list[Answer]:
        """The answers that finish the puzzle."""
        return [answer for answer in self.answers if not answer.is_extra]

    @property
    def extras(self) -> list[Answer]:
        return [answer for answer in self.answers if answer.is_extra]


def card_of(puzzle: Puzzle, language: Language) -> Card:
    def alphabetical(answers: list[Answer]) -> list[Answer]:
        places = {letter: place for place, letter in enumerate(language.letters)}
        return sorted(
            answers,
            key=lambda x: [(places.get(c, len(places)), c) for c in language.letters_of(x.word)],
        )

    match puzzle:
        case Conundrum():
            rows = _tiles(puzzle.scramble.split())
            return Card("conundrum", puzzle, rows, [Answer(puzzle.answer)])
        case Pangram():
            middle, ring = puzzle.letters[0], puzzle.letters[1:]
            flower = _tiles([ring[:2], ring[5] + middle + ring[2], ring[4] + ring[3]])
            answers = [
                Answer(x, is_pangram=x in puzzle.pangrams, is_extra=x in puzzle.rare)
                for x in puzzle.answers
            ]
            return Card("pangram", puzzle, flower, alphabetical(answers), puzzle.shortest)
        case WordSearch():
            answers = alphabetical(_answers(puzzle.words))
            return Card("word_search", puzzle, _tiles(puzzle.rows), answers)
        case WordBoard():
            answers = alphabetical(_answers(puzzle.words) + _answers(puzzle.rare, is_extra=True))
            return Card("board", puzzle, puzzle.rows, answers, puzzle.shortest)
    raise TypeError(f"A sheet cannot show {puzzle!r}")


def _tiles(rows: Sequence[Sequence[str]]) -> list[list[Tile]]:
    return [list(map(Tile, row)) for row in rows]


def _answers(words: Sequence[GridWord], *, is_extra: bool = False) -> list[Answer]:
    return [Answer(each.word, each.cells, each.score, is_extra=is_extra) for each in words]
