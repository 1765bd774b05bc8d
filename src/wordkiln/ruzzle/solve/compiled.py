"""The search for many boards: a trie, and a walk over it that numba compiles."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.jit import kernel
from wordkiln.ruzzle.rules.board import TILES, Board, Bonus
from wordkiln.ruzzle.rules.game import LENGTH_BONUS, NEIGHBOURS, Find
from wordkiln.ruzzle.solve.trie import build_trie
from wordkiln.words.language import Language

PATH_FIELDS = ("node", "untried", "used", "points", "factor", "packed", "length")
PATH = np.dtype([(name, np.int64) for name in PATH_FIELDS])
NEIGHBOUR_BITS = np.array([sum(1 << tile for tile in tiles) for tiles in NEIGHBOURS])


@dataclass(eq=False, slots=True)
class Solution:
    """Iterates as `Find`s, by falling score and then by word."""

    dictionary: list[str]
    rows: NDArray[np.int64]  # a word's index, its score, and its path at four bits a tile

    def __iter__(self) -> Iterator[Find]:
        indices, scores, packed = self.rows[np.lexsort((self.rows[:, 0], -self.rows[:, 1]))].T
        paths = packed[:, None] >> 4 * np.arange(TILES) & 15
        for index, score, path in zip(
            indices.tolist(), scores.tolist(), paths.tolist(), strict=True
        ):
            word = self.dictionary[index]
            yield Find(word, score, tuple(path[: len(word)]))


class CompiledSolver:
    """Indexes lower-case words once, then solves any number of boards."""

    def __init__(self, words: list[str], language: Language) -> None:
        alphabet = "".join(sorted(language.values))
        self._trie = build_trie(words, alphabet)
        # As bytes, since joining them is the quickest way from a board to an array.
        self._tiles = {
            (letter, bonus): np.array(
                [bit, language.values[letter] * bonus.letter_factor, bonus.word_factor], np.int64
            ).tobytes()
            for bit, letter in enumerate(alphabet)
            for bonus in Bonus
        }
        self._length_bonus = np.array(LENGTH_BONUS)
        self._row_of_word = np.zeros(len(self._trie.words), np.int32)
        self._rows = np.zeros((len(self._trie.words), 3), np.int64)

    def solve(self, board: Board) -> Solution:
        pairs = zip(board.letters, board.bonuses, strict=True)
        tiles = np.ndarray((TILES, 3), np.int64, b"".join(map(self._tiles.__getitem__, pairs)))
        rows = _search(self._trie.nodes, tiles, self._length_bonus, self._row_of_word, self._rows)
        return Solution(self._trie.words, rows)


@kernel
def _search(
    nodes: NDArray[Any],
    tiles: NDArray[np.int64],
    length_bonus: NDArray[np.int64],
    row_of_word: NDArray[np.int32],
    rows: NDArray[np.int64],
) -> NDArray[np.int64]:
    """Walk the board and the trie together, depth first, and return the rows of a `Solution`.

    A row of `tiles` is a letter's bit, its points with any letter bonus, and its word factor.
    Sets of tiles are bit masks, and only steps that the trie allows are ever tried. `rows` and
    `row_of_word` are scratch space that is never cleared: an entry counts if each points at the
    other.
    """
    tiles_with = _tiles_by_letters(tiles)
    # The paths that still have steps to try. One leaves with its last step, which saves a branch.
    stack = np.zeros(TILES + 1, PATH)
    stack[0].factor = 1
    stack[0].untried = _tiles_among(nodes[0].letters, tiles_with)
    height = int(stack[0].untried != 0)
    found = 0
    while height:
        old = stack[height - 1]
        tile_bit = old.untried & -old.untried
        old.untried ^= tile_bit
        height -= old.untried == 0
        tile = _count_bits(tile_bit - 1)
        parent = nodes[old.node]

        new = stack[height]  # may be the same slot, so each field is read before it is written
        new.node = parent.first_child + _count_bits(parent.letters & ((1 << tiles[tile, 0]) - 1))
        new.used = old.used | tile_bit
        new.points = old.points + tiles[tile, 1]
        new.factor = old.factor * tiles[tile, 2]
        new.packed = old.packed | tile << 4 * old.length
        new.length = old.length + 1
        node = nodes[new.node]
        new.untried = _tiles_among(node.letters, tiles_with) & NEIGHBOUR_BITS[tile] & ~new.used
        height += new.untried != 0

        if node.word >= 0:
            score = new.points * new.factor + length_bonus[new.length]
            row = row_of_word[node.word]
            if row >= found or rows[row, 0] != node.word:
                row = row_of_word[node.word] = found
                rows[row, 0], rows[row, 1] = node.word, -1
                found += 1
            if score > rows[row, 1]:
                rows[row, 1], rows[row, 2] = score, new.packed
    return rows[:found].copy()


@kernel
def _tiles_by_letters(tiles: NDArray[np.int64]) -> NDArray[np.uint16]:
    """For each byte of a set of letters and each value of it, the tiles with those letters."""
    table = np.zeros((8, 256), np.uint16)
    for tile in range(TILES):
        byte, bit = tiles[tile, 0] // 8, tiles[tile, 0] % 8
        for value in range(256):
            table[byte, value] |= (value >> bit & 1) << tile
    return table


@kernel
def _tiles_among(letters: int, tiles_with: NDArray[np.uint16]) -> int:
    tiles = 0
    for byte in range(8):
        tiles |= tiles_with[byte, letters >> 8 * byte & 255]
    return tiles


@kernel
def _count_bits(bits: int) -> int:
    """The compiler knows this loop, and makes it one instruction."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count
