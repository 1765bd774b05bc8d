"""Count and score a board's words, and count the work that it took."""

from collections.abc import Mapping
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel
from wordkiln.stages.ruzzle.generate.order import WordTotals
from wordkiln.stages.ruzzle.rules.board import Bonus, Shape
from wordkiln.stages.ruzzle.rules.game import Game
from wordkiln.stages.ruzzle.solve.compiled import CompiledSolver
from wordkiln.stages.ruzzle.solve.solver import TileSpellings
from wordkiln.stages.ruzzle.solve.walk import SCORE, WORD

STEPS_OF_A_CALL = 1_000  # what a board costs outside the walk, in steps of the walk


class Candidate(NamedTuple):
    """The parts of a `Board` that a search changes."""

    letters: tuple[str, ...]
    bonuses: tuple[Bonus, ...]
    free: tuple[int, ...]  # the tiles that no wanted word needs


class Appraiser:
    def __init__(self, is_common: Mapping[str, bool], game: Game, shape: Shape) -> None:
        spellings = TileSpellings(is_common, game.language)
        self._solver, self._shape = CompiledSolver(spellings.on_tiles, game), shape
        flags = [[is_common[x] for x in spellings.words(tiles)] for tiles in self._solver.words]
        self._common = np.array([sum(each) for each in flags], np.int16)
        self._all = np.array([len(each) for each in flags], np.int16)
        self.common_words = list(compress(self._solver.words, self._common))  # as tiles spell them
        self.steps = 0

    def totals(self, candidate: Candidate) -> WordTotals:
        rows, steps = self._solver.search(candidate.letters, candidate.bonuses, self._shape)
        self.steps += steps + STEPS_OF_A_CALL
        return WordTotals(*_add_up(rows, self._common, self._all))


@kernel(allocates=False)
def _add_up(
    rows: Ints, common: NDArray[np.int16], spelled: NDArray[np.int16]
) -> tuple[int, int, int]:
    """Each of the solver's words stands for `spelled` words, of which `common` count."""
    words = score = every = 0
    for row in range(len(rows)):
        word = rows[row, WORD]
        words += common[word]
        score += common[word] * rows[row, SCORE]
        every += spelled[word]
    return words, score, every - words
