"""The search for many boards: a trie, built once, and the compiled walk over it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from wordkiln.stages.ruzzle.rules.board import Board, Bonus, Shape, neighbours
from wordkiln.stages.ruzzle.rules.game import Find, Game
from wordkiln.stages.ruzzle.solve import walk
from wordkiln.stages.ruzzle.solve.trie import build_trie, playable


@dataclass(eq=False, slots=True)
class Solution:
    """Iterates as `Find`s, by falling score and then by word."""

    dictionary: list[str]
    rows: NDArray[np.int64]  # as `walk` fills them

    def __iter__(self) -> Iterator[Find]:
        rows = self.rows[np.lexsort((self.rows[:, walk.WORD], -self.rows[:, walk.SCORE]))]
        indices, scores, lengths = rows[:, : walk.PATH].T.tolist()
        paths = rows[:, walk.PATH :].astype("<i8").tobytes()
        starts = range(0, len(paths), walk.PATH_BYTES)
        for index, score, start, length in zip(indices, scores, starts, lengths, strict=True):
            yield Find(self.dictionary[index], score, tuple(paths[start : start + length]))


class CompiledSolver:
    """Indexes words as tiles spell them, then solves any number of boards, one at a time."""

    def __init__(self, words: Iterable[str], game: Game) -> None:
        self.words = playable(words, game)
        self._nodes = build_trie(self.words, game.alphabet)
        self._game = game
        self._tile = cache(self._tile_bytes)
        self._length_scores = np.array(game.length_scores)
        self._row_of_word = np.zeros(len(self.words), np.int32)
        self._rows = np.zeros((len(self.words), walk.ROW_COLUMNS), np.int64)

    def solve(self, board: Board) -> Solution:
        rows, _ = self.search(board.letters, board.bonuses, board.shape)
        return Solution(self.words, rows.copy())

    def search(
        self, letters: Iterable[str], bonuses: Iterable[Bonus], shape: Shape
    ) -> tuple[NDArray[np.int64], int]:
        """The rows of the words found, which the next search overwrites, and the steps taken."""
        joined = b"".join(map(self._tile, letters, bonuses))
        tiles = np.ndarray((shape.tiles, walk.TILE_COLUMNS), np.int64, joined)
        found, steps = walk.walk(
            self._nodes,
            tiles,
            _neighbour_bits(shape),
            self._length_scores,
            self._row_of_word,
            self._rows,
        )
        return self._rows[:found], steps

    def _tile_bytes(self, letters: str, bonus: Bonus) -> bytes:
        """As bytes, since joining them is the quickest way from a board to an array."""
        row = np.full(walk.TILE_COLUMNS, walk.NO_LETTER, np.int64)
        row[walk.POINTS] = self._game.points(letters) * bonus.letter_factor
        row[walk.FACTOR] = bonus.word_factor
        row[walk.LETTERS :][: len(letters)] = [self._game.alphabet.index(x) for x in letters]
        return row.tobytes()


@cache
def _neighbour_bits(shape: Shape) -> NDArray[np.int64]:
    return np.array([sum(1 << tile for tile in tiles) for tiles in neighbours(shape)], np.int64)
