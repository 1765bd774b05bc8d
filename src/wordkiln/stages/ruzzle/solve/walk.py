"""The compiled walk over a board and a trie. It imports no rules, so it is seldom compiled anew."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordkiln.core.arrays import Ints
from wordkiln.core.jit import kernel

# The columns of a tile: its points with any letter bonus, its word factor, and up to three
# letters, each as its bit in the trie or as NO_LETTER.
POINTS, FACTOR, LETTERS, TILE_COLUMNS = 0, 1, 2, 5
NO_LETTER = -1
# The columns of a found word. Its path is a byte a tile, lowest first, from column PATH on.
WORD, SCORE, PATH_LENGTH, PATH, ROW_COLUMNS = 0, 1, 2, 3, 8
PATH_BYTES = 8 * (ROW_COLUMNS - PATH)
FRAME_FIELDS = ("node", "untried", "used", "points", "factor", "letters", "path")
# A second or two, in which Ctrl-C cannot be heard. The richest real boards take under a million.
MOST_STEPS = 50_000_000
FRAME = np.dtype([(name, np.int64) for name in FRAME_FIELDS])  # of the stack: a word's prefix


@kernel
def walk(
    nodes: NDArray[Any],
    tiles: Ints,
    neighbours: Ints,
    length_scores: Ints,
    shortest: int,
    row_of_word: NDArray[np.int32],
    rows: Ints,
) -> tuple[int, int]:
    """Fill `rows` with each word on its best path. Gives their number, and the steps taken.

    `rows` and `row_of_word` are a sparse set, so neither is ever cleared. It stops at `MOST_STEPS`.
    """
    stack, path = np.zeros(len(tiles) + 1, FRAME), np.zeros(ROW_COLUMNS - PATH, np.int64)
    board = (tiles, neighbours, _tiles_by_letters(tiles))
    return _depth_first(nodes, board, length_scores, shortest, stack, path, row_of_word, rows)


@kernel(inner=True, allocates=False)
def _depth_first(
    nodes: NDArray[Any],
    board: tuple[Ints, Ints, Ints],
    length_scores: Ints,
    shortest: int,
    stack: NDArray[Any],
    path: Ints,
    row_of_word: NDArray[np.int32],
    rows: Ints,
) -> tuple[int, int]:
    """Sets of tiles are bit masks, and only steps that the trie allows are ever tried.

    `stack` has a frame for each prefix with steps still to try. A frame is popped as its last step
    is taken, which saves a branch. It holds the first eight tiles of its path, and the rare further
    ones are in `path`.
    """
    tiles, neighbours, tiles_with = board
    stack[0].factor = 1
    stack[0].untried = _tiles_among(nodes[0].letters, tiles_with)
    height = int(stack[0].untried != 0)
    found = steps = 0
    while height and steps < MOST_STEPS:
        old = stack[height - 1]
        tile_bit = old.untried & -old.untried
        old.untried ^= tile_bit
        height -= old.untried == 0
        tile = _count_bits(tile_bit - 1)
        steps += 1
        at, letters = _child(nodes[old.node], tiles[tile, LETTERS]), old.letters + 1
        if tiles[tile, LETTERS + 1] != NO_LETTER:
            at, letters = _past_long_tile(nodes, at, letters, tiles[tile])
            if not at:
                continue
        depth = _count_bits(old.used)

        new = stack[height]  # may be `old`, so each field is read before it is written
        new.node, new.letters = at, letters
        if depth < 8:
            new.path = old.path | tile << 8 * depth
        else:
            column, shift = depth >> 3, 8 * (depth & 7)
            new.path, path[column] = old.path, path[column] & ((1 << shift) - 1) | tile << shift
        new.used = old.used | tile_bit
        new.points = old.points + tiles[tile, POINTS]
        new.factor = old.factor * tiles[tile, FACTOR]
        node = nodes[at]
        new.untried = _tiles_among(node.letters, tiles_with) & neighbours[tile] & ~new.used
        height += new.untried != 0

        if node.word >= 0 and letters >= shortest:
            score = new.points * new.factor + length_scores[letters]
            row = row_of_word[node.word]
            if row >= found or rows[row, WORD] != node.word:
                row = row_of_word[node.word] = found
                rows[row, WORD], rows[row, SCORE] = node.word, -1
                found += 1
            if score > rows[row, SCORE]:
                rows[row, SCORE], rows[row, PATH_LENGTH] = score, depth + 1
                rows[row, PATH] = new.path
                for column in range(1, (depth >> 3) + 1):
                    rows[row, PATH + column] = path[column]
    return found, steps


@kernel(inline=True)
def _child(node: Any, letter: int) -> int:
    child: int = node.first_child + _count_bits(node.letters & ((1 << letter) - 1))
    return child


@kernel(inner=True, allocates=False)
def _past_long_tile(nodes: NDArray[Any], at: int, letters: int, tile: Ints) -> tuple[int, int]:
    """The node and the word's length after a tile's further letters. Node 0 is a dead end."""
    for letter in tile[LETTERS + 1 :]:
        if at and letter != NO_LETTER:
            at = _child(nodes[at], letter) if nodes[at].letters >> letter & 1 else 0
            letters += 1
    return at, letters


@kernel(inner=True)
def _tiles_by_letters(tiles: Ints) -> Ints:
    """For each byte of a set of letters and each value of it, the tiles that start with those."""
    with_letter = np.zeros(64, np.int64)
    for tile in range(len(tiles)):
        if tiles[tile, LETTERS] != NO_LETTER:
            with_letter[tiles[tile, LETTERS]] |= 1 << tile
    table = np.empty((4 if tiles[:, LETTERS].max() < 32 else 8, 256), np.int64)
    halves = np.zeros((2 * len(table), 16), np.int64)  # the same for each four letters
    for half in range(len(halves)):
        for value in range(1, 16):
            lowest = with_letter[4 * half + _count_bits((value & -value) - 1)]
            halves[half, value] = halves[half, value & (value - 1)] | lowest
    for byte in range(len(table)):
        for high in range(16):
            with_high = halves[2 * byte + 1, high]
            for low in range(16):
                table[byte, 16 * high + low] = with_high | halves[2 * byte, low]
    return table


@kernel(inline=True)
def _tiles_among(letters: int, tiles_with: Ints) -> int:
    """The tiles that start with any of these letters. The compiler unrolls the fixed loops."""
    tiles = 0
    for byte in range(4):
        tiles |= tiles_with[byte, letters >> 8 * byte & 255]
    if len(tiles_with) > 4:
        for byte in range(4, 8):
            tiles |= tiles_with[byte, letters >> 8 * byte & 255]
    return tiles


@kernel(inner=True)
def _count_bits(bits: int) -> int:
    """The compiler knows this loop, and makes it one instruction."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count
