"""The search for many boards: a trie, built once, and the compiled walk over it."""

from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.rules.board import Board, Bonus, Shape, neighbours
from wordkiln.stages.ruzzle.rules.game import Find, Game
from wordkiln.stages.ruzzle.solve import walk

NOT_A_WORD = -1
NODE = np.dtype([("letters", np.int64), ("first_child", np.int32), ("word", np.int32)])


class CompiledSolver:
    """Indexes words as tiles spell them, then solves any number of boards, one at a time."""

    def __init__(self, words: Iterable[str], game: Game) -> None:
        self.words = game.playable(words)
        self._nodes = _build_trie(self.words, game.alphabet)
        self._game = game
        self._tile, self._shortest_on = cache(self._tile_bytes), cache(game.shortest_on)
        self._length_scores = np.array(game.length_scores)
        self._row_of_word = np.zeros(len(self.words), np.int32)
        self._rows = np.zeros((len(self.words), walk.ROW_COLUMNS), np.int64)

    def solve(self, board: Board) -> Iterator[Find]:
        """By falling score and then by word."""
        rows, _ = self.search(board.letters, board.bonuses, board.shape)
        rows = rows[np.lexsort((rows[:, walk.WORD], -rows[:, walk.SCORE]))]
        indices, scores, lengths = rows[:, : walk.PATH].T.tolist()
        paths = rows[:, walk.PATH :].astype("<i8").tobytes()
        starts = range(0, len(paths), walk.PATH_BYTES)
        for index, score, start, length in zip(indices, scores, starts, lengths, strict=True):
            yield Find(self.words[index], score, tuple(paths[start : start + length]))

    def search(
        self, letters: Iterable[str], bonuses: Iterable[Bonus], shape: Shape
    ) -> tuple[Ints, int]:
        """The rows of the words found, which the next search overwrites, and the steps taken."""
        joined = b"".join(map(self._tile, letters, bonuses))
        tiles = np.ndarray((shape.tiles, walk.TILE_COLUMNS), np.int64, joined)
        found, steps = walk.walk(
            self._nodes,
            tiles,
            _neighbour_bits(shape),
            self._length_scores,
            self._shortest_on(shape),
            self._row_of_word,
            self._rows,
        )
        if steps >= walk.MOST_STEPS:
            raise UserError(
                f"The board spells its words in too many ways: the limit is {steps:,} steps. "
                "Leave out of the list any long word of only one or two different letters."
            )
        return self._rows[:found], steps

    def _tile_bytes(self, letters: str, bonus: Bonus) -> bytes:
        """A tile's row for the walk. Joining bytes is the quickest way to a board's array."""
        row = np.full(walk.TILE_COLUMNS, walk.NO_LETTER, np.int64)
        row[walk.POINTS] = self._game.points(letters) * bonus.letter_factor
        row[walk.FACTOR] = bonus.word_factor
        row[walk.LETTERS :][: len(letters)] = [self._game.alphabet.index(x) for x in letters]
        return row.tobytes()


@cache
def _neighbour_bits(shape: Shape) -> Ints:
    return np.array([sum(1 << tile for tile in tiles) for tiles in neighbours(shape)], np.int64)


def _build_trie(words: list[str], alphabet: str) -> NDArray[np.void]:
    """A trie as a flat array. Both arguments are sorted, and a letter's bit is its place.

    Node 0 is the root. A node's children are adjacent, in the order of the bits of `letters`.
    """
    longest = max(map(len, words), default=0)
    text = np.array(words, f"U{longest + 1}").view(np.uint32).reshape(len(words), longest + 1)
    code_points = np.array([ord(letter) for letter in alphabet], np.uint32)
    nodes = np.zeros(1 + np.count_nonzero(text), NODE)
    nodes["word"] = NOT_A_WORD
    size = 1
    # A level at a time: `rows` are the words still going, and `at` the node that each has reached.
    rows, at = np.arange(len(words)), np.zeros(len(words), np.int64)
    for depth in range(longest):
        letters = np.searchsorted(code_points, text[rows, depth])
        opens_node = np.diff(at * len(alphabet) + letters, prepend=-1) != 0
        parents = at[opens_node]
        first_children = np.flatnonzero(np.diff(parents, prepend=-1))
        nodes["first_child"][parents[first_children]] = size + first_children
        nodes["letters"][parents[first_children]] = np.add.reduceat(
            1 << letters[opens_node], first_children
        )
        at = size - 1 + np.cumsum(opens_node)
        size += len(parents)
        ends = text[rows, depth + 1] == 0
        nodes["word"][at[ends]] = rows[ends]
        rows, at = rows[~ends], at[~ends]
    return nodes[:size].copy()
