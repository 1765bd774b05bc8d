"""Choose the words of each grid, and name every word of the user's that is left out."""

import math
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.wording import counted, listed
from wordkiln.stages.puzzles.order import DIRECTIONS, MAX_SIDE, Order
from wordkiln.stages.puzzles.puzzle import ExhaustedError
from wordkiln.stages.puzzles.stock import Stock
from wordkiln.stages.puzzles.word_search.grid import Shape
from wordkiln.stages.puzzles.word_search.strands import Group, clashes, shared_out, starts

USUAL_WORDS, USUAL_LONGEST, SHORTEST_DRAWN, CELLS_PER_WORD = 12, 10, 3, 12
MOST_LETTERS, WORDS_OF_LONG_LIST = 540, 20  # more than a grid of 30 by 30 takes are shared out


class WordChoice:
    def __init__(self, order: Order, stock: Stock, random: Random) -> None:
        self.order, self.stock, self.random = order, stock, random
        self.shape, self.directions = order.shape(), order.allowed_directions()
        self.room = _longest_run(self.shape or (MAX_SIDE, MAX_SIDE), self.directions)
        self.written: dict[str, list[str]] = {}
        """The words that each run of played letters stands for."""

    def groups(self) -> Iterator[Group]:
        """One for each puzzle."""
        return self._picked_groups() if self.stock.is_picked else self._drawn_groups()

    def named(self, played: list[str]) -> str:
        return listed(sorted(word for letters in played for word in self.written[letters]))

    def _picked_groups(self) -> Iterator[Group]:
        """All the words: in every grid if one can hold them, and otherwise shared out."""
        order, words = self.order, self._picked_words()
        per_grid = order.per_grid or len(words)
        if not (order.per_grid or self.shape) and sum(map(len, words)) > MOST_LETTERS:
            per_grid = WORDS_OF_LONG_LIST
            cause = f"{len(words)} words are too many for one grid."
        elif not order.per_grid and (clashing := clashes(words, self.room)):
            cause = " ".join(
                f"The word '{self.named([word])}' would be there more than once, inside "
                f"{self.named(hosts)}."
                for word, hosts in clashing.items()
            )
        else:
            cause = ""
        self.random.shuffle(words)
        groups = shared_out(words, math.ceil(len(words) / per_grid), self.room)
        count = order.count or len(groups)
        if unused := [word for group in groups[count:] for word in group.words]:
            need = f"The words need {len(groups)} grids, so raise {order.option('count')} to that"
            if cause:
                raise UserError(f"{cause} {need}, or leave out some words.")
            log.warning("Not used: %s. %s.", self.named(unused), need)
        if cause:
            log.warning("%s The words are shared among %d grids.", cause, len(groups))
        self._warn_of_backward_words(groups)
        return islice(cycle(groups), count)

    def _drawn_groups(self) -> Iterator[Group]:
        """No word comes again until all have come, and none is part of another in its grid."""
        order = self.order
        usual = max(1, math.prod(self.shape) // CELLS_PER_WORD) if self.shape else USUAL_WORDS
        deck = self._drawn_words(wanted := order.per_grid or usual)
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

    def _picked_words(self) -> list[str]:
        order = self.order
        for word, letters in zip(self.stock.words, self.stock.played, strict=True):
            self.written.setdefault(letters, []).append(word)
        words = list(self.written)
        if single := [word for word in words if len(word) < 2]:
            log.warning("A word of one letter cannot be hidden. Left out: %s.", self.named(single))
        if unwanted := [word for word in words if len(word) > (order.length or len(word))]:
            log.warning(
                "Longer than %d letters, so left out: %s.", order.length, self.named(unwanted)
            )
        if not (words := [word for word in words if word not in {*single, *unwanted}]):
            raise ExhaustedError("No word is left to hide.")
        if too_long := [word for word in words if len(word) > self.room]:
            longest = max(map(len, too_long))
            size = order.option("size")
            remedy = f"Raise {size} to {longest}, or set" if longest <= MAX_SIDE else "Set"
            raise ExhaustedError(
                f"The grid has room for words of {self.room} letters, so not for "
                f"{self.named(too_long)}. {remedy} {order.option('length')} to {self.room} to "
                "leave out the longer words."
            )
        return words

    def _drawn_words(self, wanted: int) -> list[str]:
        """Shuffled, and only fair ones unless those are too few. None reads alike both ways."""
        words = self.stock.shuffled_answers(self.random)
        played = self.stock.letters_of_each(words)
        usual = max(USUAL_LONGEST, min(map(len, played), default=0))
        lengths = range(SHORTEST_DRAWN, min(self.room, self.order.length or usual) + 1)
        is_rude = self.stock.rude.is_in
        for word, letters in zip(words, played, strict=True):
            if word not in self.stock.fair and len(self.written) >= 2 * wanted:
                break
            readings = {letters, letters[::-1]}
            if len(letters) in lengths and len(readings) == 2 and not any(map(is_rude, readings)):
                self.written.setdefault(letters, [word])
        return list(self.written)

    def _warn_of_backward_words(self, groups: list[Group]) -> None:
        backward = [
            f"{self.named([word])} in {self.stock.language.written(strand)}"
            for group in groups
            for word in group.words
            for strand in group.hosts(word)
            if word not in strand
        ]
        if backward and len(self.directions) < len(DIRECTIONS):
            log.warning("These can only be read backward, in another word: %s.", listed(backward))


def _longest_run(shape: Shape, directions: list[str]) -> int:
    steps = (DIRECTIONS[name] for name in directions)
    return max(min(side for side, move in zip(shape, step, strict=True) if move) for step in steps)
