"""Choose each grid's words and size, and try until they are all laid."""

import math
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.wording import counted, listed
from wordkiln.stages.puzzles.order import DIRECTIONS, FORWARD, MAX_SIDE, Order
from wordkiln.stages.puzzles.puzzle import ExhaustedError, Place, Puzzle, written_tiles
from wordkiln.stages.puzzles.stock import Stock
from wordkiln.stages.puzzles.word_search.filler import filler_weights, language_letters
from wordkiln.stages.puzzles.word_search.grid import Grid, Shape
from wordkiln.stages.puzzles.word_search.strands import Group, clashes, shared_out, starts
from wordkiln.words.letters import fold
from wordkiln.words.rude import Rude

USUAL_WORDS, USUAL_LONGEST, SHORTEST_DRAWN, CELLS_PER_WORD = 12, 10, 3, 12
SMALLEST_SIDE, FULLNESS = 8, 0.6  # of a grid whose size is not given
MOST_LETTERS, WORDS_OF_LONG_LIST = 540, 20  # more than a grid of 30 by 30 takes are shared out
TRIES = 4  # before a grid grows
MOST_TRIES, WORK = 300, 300_000  # at a given size, where a try costs its letters times the side
TRIES_FOR_A_NEW_GRID = 50
MEDIUM_CELLS, MANY_CELLS = 150, 300
DIRECTION_OF_STEP = {step: name for name, step in DIRECTIONS.items()}


def make_word_searches(order: Order, stock: Stock, random: Random) -> Iterator[Puzzle]:
    setter = _Setter(order, stock, random)
    seen: set[str] = set()
    for group in setter.picked_groups() if stock.is_picked else setter.drawn_groups():
        attempts = (setter.puzzle(group) for _ in range(TRIES_FOR_A_NEW_GRID))
        if not (puzzle := next((x for x in attempts if x.puzzle not in seen), None)):
            raise ExhaustedError(f"So small a grid has few layouts. Raise {order.option('size')}.")
        seen.add(puzzle.puzzle)
        yield puzzle


class _Setter:
    def __init__(self, order: Order, stock: Stock, random: Random) -> None:
        self.order, self.stock, self.random = order, stock, random
        self.shape, self.directions = order.shape(), order.allowed_directions()
        self.room = _longest_run(self.shape or (MAX_SIDE, MAX_SIDE), self.directions)
        self.rude = Rude(stock.rude.spellings | {x[::-1] for x in stock.rude.spellings})
        self.language_letters = language_letters(stock)
        self.written: dict[str, list[str]] = {}
        """The words that each run of played letters stands for."""

    def picked_groups(self) -> Iterator[Group]:
        """All the words: in every grid if one can hold them, and otherwise shared out."""
        order, words = self.order, self._picked_words()
        per_grid = order.per_grid or len(words)
        if not (order.per_grid or self.shape) and sum(map(len, words)) > MOST_LETTERS:
            per_grid = WORDS_OF_LONG_LIST
            cause = f"{len(words)} words are too many for one grid."
        elif not order.per_grid and (clashing := clashes(words, self.room)):
            cause = " ".join(
                f"{self._named([word])} would be there more than once, inside {self._named(hosts)}."
                for word, hosts in clashing.items()
            )
        else:
            cause = ""
        self.random.shuffle(words)
        groups = shared_out(words, math.ceil(len(words) / per_grid), self.room)
        if unused := [
            word for group in groups[order.count or len(groups) :] for word in group.words
        ]:
            need = f"The words need {len(groups)} grids, so raise {order.option('count')} to that"
            if cause:
                raise UserError(f"{cause} {need}, or leave out some words.")
            log.warning("Not used: %s. %s.", self._named(unused), need)
        if cause:
            log.warning("%s The words are shared among %d grids.", cause, len(groups))
        self._warn_of_backward_words(groups)
        return islice(cycle(groups), order.count or len(groups))

    def drawn_groups(self) -> Iterator[Group]:
        """No word comes again until all have come, and none is part of another in its grid."""
        order = self.order
        usual = max(1, math.prod(self.shape) // CELLS_PER_WORD) if self.shape else USUAL_WORDS
        wanted, deck = order.per_grid or usual, self._drawn_words(order.per_grid or usual)
        if self.stock.is_own:
            log.info("The list is too long to hide whole, so each grid takes %d words.", wanted)
        cards = cycle(deck)
        for _ in range(order.count or 1):
            words: list[str] = []
            for word in islice(cards, len(deck)):
                if not any(any(starts(word, x)) or any(starts(x, word)) for x in words):
                    words.append(word)
                if len(words) == wanted:
                    break
            if len(words) < (order.per_grid or 1):
                raise ExhaustedError(
                    f"The dictionary has {counted(len(words), 'word')} that can share a grid. "
                    f"Change {order.option('per_grid')}, {order.option('length')} or "
                    f"{order.option('size')}, or take a larger dictionary."
                )
            yield Group(words, words)

    def puzzle(self, group: Group) -> Puzzle:
        grid = self._given_grid(group, self.shape) if self.shape else self._smallest_grid(group)
        if grid is None:
            raise ExhaustedError(
                f"No grid can hold the words. Lower {self.order.option('per_grid')}."
            )
        places = [
            Place(word, *first, DIRECTION_OF_STEP[second[0] - first[0], second[1] - first[1]])
            for letters, (first, second, *_) in grid.cells_of.items()
            for word in self.written[letters]
        ]
        places.sort(key=lambda place: (fold(place.word, ""), place.word))
        return Puzzle(
            puzzle=written_tiles("/".join(grid.rows()), self.stock.language),
            answers=[place.word for place in places],
            difficulty=_difficulty(grid.shape, {place.direction for place in places}),
            places=places,
        )

    def _picked_words(self) -> list[str]:
        order = self.order
        for word, letters in zip(self.stock.words, self.stock.played, strict=True):
            self.written.setdefault(letters, []).append(word)
        words = list(self.written)
        if single := [word for word in words if len(word) < 2]:
            log.warning("A word of one letter cannot be hidden. Left out: %s.", self._named(single))
        if unwanted := [word for word in words if len(word) > (order.length or len(word))]:
            log.warning(
                "Longer than %d letters, so left out: %s.", order.length, self._named(unwanted)
            )
        if not (words := [word for word in words if word not in {*single, *unwanted}]):
            raise ExhaustedError("No word is left to hide.")
        if too_long := [word for word in words if len(word) > self.room]:
            longest = max(map(len, too_long))
            remedy = (
                f"Raise {order.option('size')} to {longest}, or set"
                if longest <= MAX_SIDE
                else "Set"
            )
            raise ExhaustedError(
                f"The grid has room for words of {self.room} letters, so not for "
                f"{self._named(too_long)}. {remedy} {order.option('length')} to {self.room} to "
                "leave out the longer words."
            )
        return words

    def _drawn_words(self, wanted: int) -> list[str]:
        """Shuffled, and only fair ones unless those are too few."""
        words = self.stock.shuffled_answers(self.random)
        played = self.stock.letters_of_each(words)
        usual = max(USUAL_LONGEST, min(map(len, played), default=0))
        lengths = range(SHORTEST_DRAWN, min(self.room, self.order.length or usual) + 1)
        for word, letters in zip(words, played, strict=True):
            if word not in self.stock.fair and len(self.written) >= 2 * wanted:
                break
            if len(letters) in lengths and not self.rude.is_in(letters):
                self.written.setdefault(letters, [word])
        return list(self.written)

    def _given_grid(self, group: Group, shape: Shape) -> Grid:
        fewest, letters = group.words, sum(map(len, group.strands))
        for _ in range(max(TRIES, min(MOST_TRIES, WORK // letters // max(shape)))):
            grid, missing = self._attempt(group, shape)
            if not missing:
                return grid
            fewest = min(fewest, missing, key=len)
        larger = self._smallest_grid(group, min(shape) + 1, fullness=1)
        size, per_grid = map(self.order.option, ("size", "per_grid"))
        raise ExhaustedError(
            f"The best try at {shape[0]}x{shape[1]} placed {len(group.words) - len(fewest)} of "
            f"{counted(len(group.words), 'word')}, and had no room for {self._named(fewest)}. "
            f"{f'Raise {size} to {larger.shape[0]}, or share' if larger else 'Share'} the words "
            f"among several grids with {per_grid}."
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

    def _warn_of_backward_words(self, groups: list[Group]) -> None:
        backward = [
            f"{self._named([word])} in {self.stock.language.written(strand)}"
            for group in groups
            for word in group.words
            for strand in group.hosts(word)
            if word not in strand
        ]
        if backward and len(self.directions) < len(DIRECTIONS):
            log.warning("These can only be read backward, in another word: %s.", listed(backward))

    def _named(self, played: list[str]) -> str:
        return listed(sorted(word for letters in played for word in self.written[letters]))


def _longest_run(shape: Shape, directions: list[str]) -> int:
    steps = (DIRECTIONS[name] for name in directions)
    return max(min(side for side, move in zip(shape, step, strict=True) if move) for step in steps)


def _difficulty(shape: Shape, directions: set[str]) -> int:
    cells = math.prod(shape)
    has_diagonal = any(all(DIRECTIONS[name]) for name in directions)
    has_backward = not directions.issubset(FORWARD)
    return 1 + sum([has_diagonal, has_backward, cells > MEDIUM_CELLS, cells > MANY_CELLS])
