"""Find the rude words that a player could trace on a board."""

from collections.abc import Iterable, Set
from dataclasses import replace

from wordkiln.stages.ruzzle.rules.board import Board, Bonus, Shape
from wordkiln.stages.ruzzle.rules.game import Find, Game
from wordkiln.stages.ruzzle.solve.compiled import CompiledSolver
from wordkiln.words.rude import Rude

STEPS_OF_A_LOOK = 500  # what a board costs outside the walk, in steps of the walk


class Censor:
    """A player also sees a word that is too short to score, or that the word list lacks."""

    def __init__(self, spellings: Iterable[str], game: Game, shape: Shape) -> None:
        self._solver = CompiledSolver(spellings, replace(game, shortest_words={1: 1}))
        self._shape, self._no_bonuses = shape, (Bonus.NONE,) * shape.tiles
        self.steps = 0

    def count(self, letters: tuple[str, ...]) -> int:
        rows, steps = self._solver.search(letters, self._no_bonuses, self._shape)
        self.steps += steps + STEPS_OF_A_LOOK
        return len(rows)

    def finds(self, letters: tuple[str, ...]) -> list[Find]:
        return list(self._solver.solve(Board(letters, shape=self._shape)))


def without_longer_forms(spellings: Set[str]) -> list[str]:
    """Leave out each that holds another, so that a word with its inflections counts once."""
    rude = Rude(frozenset(spellings))
    return [word for word in spellings if list(rude.spans(word)) == [(0, len(word))]]
