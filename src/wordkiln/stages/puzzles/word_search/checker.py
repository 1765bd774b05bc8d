"""Check a word search's guarantee. This shares no code with the maker."""

from collections import defaultdict
from collections.abc import Iterator

from wordkiln.stages.puzzles.order import DIRECTIONS, Order
from wordkiln.stages.puzzles.puzzle import Puzzle, read_tiles
from wordkiln.stages.puzzles.stock import Stock

Sighting = tuple[int, int, str]
"""The row and column of a first letter, and the direction."""
Cells = frozenset[tuple[int, int]]


class WordSearchChecker:
    def __init__(self, order: Order, stock: Stock) -> None:
        self.order, self.stock = order, stock
        self._rude_prefixes = _prefixes(stock.rude.spellings)

    def faults(self, puzzle: Puzzle) -> Iterator[str]:
        rows = read_tiles(puzzle.puzzle, self.stock.language).split("/")
        shapes = {(len(rows), len(row)) for row in rows}
        if shapes != {self.order.shape() or (len(rows), len(rows))}:
            yield "the grid has the wrong shape"
            return
        if [place.word for place in puzzle.places] != puzzle.answers:
            yield "the key lists other words than the answers"
            return
        words = {word: self.stock.letters(word) for word in puzzle.answers}
        seen = self._read(rows, frozenset(words.values()))
        cells_of = {word: set(seen[letters].values()) for word, letters in words.items()}
        laid = [(word, cells) for word in words for cells in cells_of[word]]
        allowed = self.order.allowed_directions()
        for place in puzzle.places:
            word = place.word
            if not self.stock.may_be_answer(word):
                yield f"{word} is not a fair word of the list"
            if len(cells_of[word]) != 1:
                yield f"{word} is there {len(cells_of[word])} times"
            elif not (own := seen[words[word]].get((place.row, place.column, place.direction))):
                yield f"the key has {word} in the wrong place"
            elif place.direction not in allowed and not any(
                own <= cells for other, cells in laid if other != word
            ):
                yield f"{word} runs {place.direction}"
        excused = [cells for _, cells in laid if self.stock.is_picked]
        for rude in seen.keys() & self.stock.rude.spellings:
            if not all(any(own <= cells for cells in excused) for own in seen[rude].values()):
                yield f"the grid spells the rude {rude}"

    def _read(self, rows: list[str], words: frozenset[str]) -> dict[str, dict[Sighting, Cells]]:
        """Walks from every cell in every direction, while that may spell a word or a rude one."""
        prefixes = _prefixes(words)
        grid = {(y, x): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
        seen: dict[str, dict[Sighting, Cells]] = defaultdict(dict)
        for start in grid:
            for direction, (down, right) in DIRECTIONS.items():
                text, path, cell = "", [], start
                while cell in grid and (
                    (text := text + grid[cell]) in prefixes or text in self._rude_prefixes
                ):
                    path.append(cell)
                    if text in words or text in self.stock.rude.spellings:
                        seen[text][*start, direction] = frozenset(path)
                    cell = cell[0] + down, cell[1] + right
        return seen


def _prefixes(words: frozenset[str]) -> set[str]:
    return {word[: end + 1] for word in words for end in range(len(word))}
