"""Choose each grid's size, and try until its words are all laid."""

import math
from collections.abc import Iterator
from random import Random

from wordkiln.core.wording import counted
from wordkiln.stages.puzzles.order import DIRECTIONS, FORWARD, MAX_SIDE, Order
from wordkiln.stages.puzzles.puzzle import ExhaustedError, Place, Puzzle, written_tiles
from wordkiln.stages.puzzles.stock import Stock
from wordkiln.stages.puzzles.word_search.choice import WordChoice
from wordkiln.stages.puzzles.word_search.filler import filler_weights, language_letters
from wordkiln.stages.puzzles.word_search.grid import Grid, Shape
from wordkiln.stages.puzzles.word_search.strands import Group
from wordkiln.words.letters import fold
from wordkiln.words.rude import Rude

SMALLEST_SIDE, FULLNESS = 8, 0.6  # of a grid whose size is not given
TRIES = 4  # before a grid grows
MOST_TRIES, WORK = 300, 300_000  # at a given size, where a try costs its letters times the side
TRIES_FOR_A_NEW_GRID = 50
MEDIUM_CELLS, MANY_CELLS = 150, 300
DIRECTION_OF_STEP = {step: name for name, step in DIRECTIONS.items()}


def make_word_searches(order: Order, stock: Stock, random: Random) -> Iterator[Puzzle]:
    setter = _Setter(order, stock, random)
    seen: set[str] = set()
    for group in setter.choice.groups():
        attempts = (setter.puzzle(group) for _ in range(TRIES_FOR_A_NEW_GRID))
        if not (puzzle := next((x for x in attempts if x.puzzle not in seen), None)):
            raise ExhaustedError(f"So small a grid has few layouts. Raise {order.option('size')}.")
        seen.add(puzzle.puzzle)
        yield puzzle


class _Setter:
    def __init__(self, order: Order, stock: Stock, random: Random) -> None:
        self.order, self.stock, self.random = order, stock, random
        self.shape, self.directions = order.shape(), order.allowed_directions()
        self.choice = WordChoice(order, stock, random)
        self.rude = Rude(stock.rude.spellings | {x[::-1] for x in stock.rude.spellings})
        self.language_letters = language_letters(stock)

    def puzzle(self, group: Group) -> Puzzle:
        grid = self._given_grid(group, self.shape) if self.shape else self._smallest_grid(group)
        if grid is None:
            raise ExhaustedError(
                f"No grid can hold the words. Lower {self.order.option('per_grid')}."
            )
        places = [
            Place(word, *first, DIRECTION_OF_STEP[second[0] - first[0], second[1] - first[1]])
            for letters, (first, second, *_) in grid.cells_of.items()
            for word in self.choice.written[letters]
        ]
        places.sort(key=lambda place: (fold(place.word, ""), place.word))
        return Puzzle(
            puzzle=written_tiles("/".join(grid.rows()), self.stock.language),
            answers=[place.word for place in places],
            difficulty=_difficulty(grid.shape, {place.direction for place in places}),
            places=places,
        )

    def _given_grid(self, group: Group, shape: Shape) -> Grid:
        fewest, letters = group.words, sum(map(len, group.strands))
        for _ in range(max(TRIES, min(MOST_TRIES, WORK // letters // max(shape)))):
            grid, missing = self._attempt(group, shape)
            if not missing:
                return grid
            fewest = min(fewest, missing, key=len)
        larger = self._smallest_grid(group, min(shape) + 1, fullness=1)
        size, per_grid = map(self.order.option, ("size", "per_grid"))
        left_out = self.choice.named(fewest)
        raise ExhaustedError(
            f"The best try at {shape[0]}x{shape[1]} placed {len(group.words) - len(fewest)} of "
            f"{counted(len(group.words), 'word')}, and had no room for {left_out}. "
            f"{f'Raise {size} to {larger.shape[0]}, or put' if larger else 'Put'} fewer words "
            f"in each grid with {per_grid}."
        )

    def _smallest_grid(
        self, group: Group, smallest: int = SMALLEST_SIDE, fullness: float = FULLNESS
    ) -> Grid | None:
        by_area = math.isqrt(int(sum(map(len, group.strands)) / fullness)) + 1
        for side in range(max(smallest, by_area, *map(len, group.strands)), MAX_SIDE + 1):
            for _ in range(TRIES):
                grid, missing = self._attempt(group, (side, side))
                if not missing:
                    return grid
        return None

    def _attempt(self, group: Group, shape: Shape) -> tuple[Grid, list[str]]:
        """A grid, and the words that it lacks."""
        grid = Grid(shape, group, self.rude, self.random)
        for strand in sorted(group.strands, key=lambda x: -len(x) - 2 * self.random.random()):
            grid.lay(strand, self.directions)
        if missing := [word for word in group.words if word not in grid.cells_of]:
            return grid, missing
        is_filled = grid.fill(filler_weights(self.language_letters, group.words))
        return grid, [] if is_filled else group.words


def _difficulty(shape: Shape, directions: set[str]) -> int:
    cells = math.prod(shape)
    has_diagonal = any(all(DIRECTIONS[name]) for name in directions)
    has_backward = not directions.issubset(FORWARD)
    return 1 + sum([has_diagonal, has_backward, cells > MEDIUM_CELLS, cells > MANY_CELLS])
