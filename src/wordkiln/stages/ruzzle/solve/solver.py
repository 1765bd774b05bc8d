"""Every word on a board, each on its best path."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from wordkiln.stages.ruzzle.rules.board import HOLE, Board, neighbours
from wordkiln.stages.ruzzle.rules.game import Find, Game
from wordkiln.words.language import Language

if TYPE_CHECKING:
    from wordkiln.stages.ruzzle.solve.compiled import CompiledSolver

# About as long in Python as loading the compiled search takes. A usual board needs 1,500.
PLAIN_STEPS = 200_000


class TileSpellings:
    """Words as tiles spell them, and the way back: STRASSE on a board is the word straße."""

    def __init__(self, words: Iterable[str], language: Language) -> None:
        self.on_tiles = sorted(words)
        self._words: dict[str, list[str]] = {}
        text = " ".join(self.on_tiles)
        if language.on_board(text) != text:
            for word in dict.fromkeys(self.on_tiles):
                self._words.setdefault(language.on_board(word), []).append(word)
            self.on_tiles = sorted(self._words)

    def words(self, on_tiles: str) -> list[str]:
        return self._words.get(on_tiles, [on_tiles])

    def respelled(self, finds: list[Find]) -> list[Find]:
        """Words that share their tiles, such as masse and maße, each count."""
        if not self._words:
            return finds
        words = (Find(word, *find[1:]) for find in finds for word in self._words[find.word])
        return _ranked(words)


class Solver:
    """Solves boards with lower-case words.

    Most processes solve one board, in far less time than numba takes to start. So this searches
    the sorted words as they are, and hands over to the compiled search once that would pay.
    """

    def __init__(self, words: Iterable[str], game: Game, plain_steps: int = PLAIN_STEPS) -> None:
        self._spellings = TileSpellings(words, game.language)
        self._game = game
        self._steps_left = plain_steps

    def solve(self, board: Board) -> list[Find]:
        """By falling score and then by word. Of equally good paths, the first in tile order."""
        finds = self._search(board) if self._steps_left > 0 else []
        if self._steps_left <= 0:
            finds = list(self._compiled.solve(board))
        return self._spellings.respelled(finds)

    def _search(self, board: Board) -> list[Find]:
        """Depth first, for as long as there are steps left."""
        words, game, adjacent = self._spellings.on_tiles, self._game, neighbours(board.shape)
        values = [game.points(letters) for letters in board.letters]
        shortest = game.shortest_on(board.shape)
        best: dict[str, Find] = {}

        def extend(prefix: str, path: tuple[int, ...], points: int, factor: int) -> None:
            self._steps_left -= 1
            for tile in adjacent[path[-1]] if path else range(len(values)):
                if tile in path or board.letters[tile] == HOLE or self._steps_left <= 0:
                    continue
                text, bonus = prefix + board.letters[tile], board.bonuses[tile]
                place = bisect_left(words, text)
                if place == len(words) or not words[place].startswith(text):
                    continue
                new_points = points + values[tile] * bonus.letter_factor
                new_factor = factor * bonus.word_factor
                score = new_points * new_factor + game.length_scores[len(text)]
                is_word = words[place] == text and len(text) >= shortest
                if is_word and (text not in best or score > best[text].score):
                    best[text] = Find(text, score, (*path, tile))
                extend(text, (*path, tile), new_points, new_factor)

        extend("", (), 0, 1)
        return _ranked(best.values())

    @cached_property
    def _compiled(self) -> "CompiledSolver":
        from wordkiln.stages.ruzzle.solve.compiled import CompiledSolver

        return CompiledSolver(self._spellings.on_tiles, self._game)


def _ranked(finds: Iterable[Find]) -> list[Find]:
    return sorted(finds, key=lambda find: (-find.score, find.word))
