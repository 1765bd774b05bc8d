"""Lay strands in a grid so that they cross, and fill the rest without spelling anything."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from random import Random

from wordkiln.stages.puzzles.order import DIRECTIONS
from wordkiln.stages.puzzles.word_search.strands import Group, starts
from wordkiln.words.rude import Rude

EMPTY = " "
MOST_PLACES_TRIED, MOST_REFILLS = 40, 100

Cell = tuple[int, int]
Line = tuple[Cell, ...]
Shape = tuple[int, int]


class Grid:
    def __init__(self, shape: Shape, group: Group, rude: Rude, random: Random) -> None:
        """`rude` holds each spelling both forward and backward."""
        self.shape, self.group, self.rude, self.random = shape, group, rude, random
        self.letters: dict[Cell, str] = {}
        self.cells_of: dict[str, Line] = {}
        """Each word that has been laid."""
        self._both_ways = list(dict.fromkeys(x for word in group.words for x in (word, word[::-1])))
        self._axes: set[tuple[Cell, Cell]] = set()
        self._directions: Counter[str] = Counter()

    def rows(self) -> list[str]:
        rows, columns = map(range, self.shape)
        return ["".join(self.letters[row, column] for column in columns) for row in rows]

    def lay(self, strand: str, directions: Sequence[str]) -> bool:
        """Whether it found a place. One that crosses a word is best, in a direction seldom used."""
        for places in (self._crossing_starts, self._free_starts):
            options = []
            for direction in directions:
                for start in places(strand):
                    if (cells := self._fit(strand, start, direction)) is not None:
                        crossings = sum(cell in self.letters for cell in cells)
                        rank = self._directions[direction] - crossings, self.random.random()
                        options.append((rank, direction, cells))
            for _, direction, cells in sorted(options)[:MOST_PLACES_TRIED]:
                if self._try(strand, cells):
                    self._directions[direction] += 1
                    self._axes.update((cell, _axis(direction)) for cell in cells)
                    return True
        return False

    def fill(self, filler: dict[str, int]) -> bool:
        """Whether it could. Where the filler spells something, those cells are drawn again."""
        free = {cell for cell in _lines(self.shape) if cell not in self.letters}
        redrawn = sorted(free)
        for _ in range(MOST_REFILLS):
            drawn = self.random.choices(list(filler), list(filler.values()), k=len(redrawn))
            self.letters.update(zip(redrawn, drawn, strict=True))
            redrawn = sorted({x for cells in self._accidents(redrawn) for x in cells} & free)
            if not redrawn:
                return True
        return False

    def _crossing_starts(self, strand: str) -> Iterator[tuple[Cell, int]]:
        """A cell, and which of the strand's letters is to lie on it."""
        for cell, letter in self.letters.items():
            if letter in strand:
                yield from ((cell, at) for at, own in enumerate(strand) if own == letter)

    def _free_starts(self, strand: str) -> Iterator[tuple[Cell, int]]:
        return ((cell, 0) for cell in _lines(self.shape) if cell not in self.letters)

    def _fit(self, strand: str, start: tuple[Cell, int], direction: str) -> Line | None:
        """Its cells, if it stays inside, agrees with what it crosses and runs along no other."""
        ((row, column), at), (down, right) = start, DIRECTIONS[direction]
        row, column, last = row - at * down, column - at * right, len(strand) - 1
        inside = _lines(self.shape)
        if (row, column) not in inside or (row + last * down, column + last * right) not in inside:
            return None
        cells = []
        for letter in strand:
            if (there := self.letters.get(cell := (row, column))) and (
                there != letter or (cell, _axis(direction)) in self._axes
            ):
                return None
            cells.append(cell)
            row, column = row + down, column + right
        return tuple(cells)

    def _try(self, strand: str, cells: Line) -> bool:
        """Lays it, unless its letters spell something with those that are there."""
        new = {cell: x for cell, x in zip(cells, strand, strict=True) if cell not in self.letters}
        words = {
            word: cells[first::step][: len(word)]
            for word in self.group.words
            for first, step in starts(word, strand)
        }
        self.letters |= new
        self.cells_of |= words
        if not any(self._accidents(new)):
            return True
        for cell in new:
            del self.letters[cell]
        for word in words:
            del self.cells_of[word]
        return False

    def _accidents(self, changed: Iterable[Cell]) -> Iterator[Line]:
        """What the lines through those cells spell that is rude or listed, outside a laid word."""
        through = _lines(self.shape)
        for line in dict.fromkeys(line for cell in changed for line in through[cell]):
            text = "".join([self.letters.get(cell, EMPTY) for cell in line])
            spans = list(self.rude.spans(text))
            for word in self._both_ways:
                if word in text:
                    found = (at for at in range(len(text)) if text.startswith(word, at))
                    spans += ((at, at + len(word)) for at in found)
            for start, end in spans:
                ends = {line[start], line[end - 1]}
                if not any(map(ends.issubset, self.cells_of.values())):
                    yield line[start:end]


def _axis(direction: str) -> Cell:
    down, right = DIRECTIONS[direction]
    return max((down, right), (-down, -right))


@cache
def _lines(shape: Shape) -> dict[Cell, list[Line]]:
    """Each cell's row, column and two diagonals."""
    cells = [(row, column) for row in range(shape[0]) for column in range(shape[1])]
    through: dict[Cell, list[Line]] = {cell: [] for cell in cells}
    for by_row, by_column in ((1, 0), (0, 1), (1, 1), (1, -1)):
        lines: dict[int, list[Cell]] = {}
        for row, column in cells:
            lines.setdefault(by_row * row + by_column * column, []).append((row, column))
        for line in map(tuple, lines.values()):
            for cell in line:
                through[cell].append(line)
    return through
