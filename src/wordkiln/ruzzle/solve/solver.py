"""Every word on a board, each on its best path."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from wordkiln.ruzzle.rules.board import TILES, Board
from wordkiln.ruzzle.rules.game import LENGTH_BONUS, NEIGHBOURS, SHORTEST_WORD, Find
from wordkiln.words.language import Language

if TYPE_CHECKING:
    from wordkiln.ruzzle.solve.compiled import CompiledSolver

# About as long in Python as loading the compiled search takes. A usual board needs 1,500.
PLAIN_STEPS = 100_000


class Solver:
    """Solves boards with lower-case words.

    Most processes solve one board, in far less time than numba takes to start. So this searches
    the sorted words as they are, and hands over to the compiled search once that would pay.
    """

    def __init__(self, words: Iterable[str], language: Language) -> None:
        self._words = sorted(words)
        self._language = language
        self._steps_left = PLAIN_STEPS

    def solve(self, board: Board) -> list[Find]:
        """By falling score and then by word. Of equally good paths, the first in tile order."""
        finds = self._search(board)
        return finds if self._steps_left > 0 else list(self._compiled.solve(board))

    def _search(self, board: Board) -> list[Find]:
        """Depth first, for as long as there are steps left."""
        words, values = self._words, self._language.values
        best: dict[str, Find] = {}

        def extend(prefix: str, path: tuple[int, ...], points: int, factor: int) -> None:
            self._steps_left -= 1
            for tile in NEIGHBOURS[path[-1]] if path else range(TILES):
                if tile in path or self._steps_left <= 0:
                    continue
                letter, bonus = board.letters[tile], board.bonuses[tile]
                text = prefix + letter
                place = bisect_left(words, text)
                if place == len(words) or not words[place].startswith(text):
                    continue
                new_points = points + values[letter] * bonus.letter_factor
                new_factor = factor * bonus.word_factor
                score = new_points * new_factor + LENGTH_BONUS[len(text)]
                is_word = words[place] == text and len(text) >= SHORTEST_WORD
                if is_word and (text not in best or score > best[text].score):
                    best[text] = Find(text, score, (*path, tile))
                extend(text, (*path, tile), new_points, new_factor)

        extend("", (), 0, 1)
        return sorted(best.values(), key=lambda find: (-find.score, find.word))

    @cached_property
    def _compiled(self) -> "CompiledSolver":
        from wordkiln.ruzzle.solve.compiled import CompiledSolver

        return CompiledSolver(self._words, self._language)
